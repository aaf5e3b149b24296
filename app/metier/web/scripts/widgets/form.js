/** Labelled fields, errors beside them, and forms that send a request. */

import { latestOnly } from "../shared/api.js";
import { announce, fill, h, newId } from "../shared/dom.js";
import { explain, Problem, wasCancelled } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { notice, skeleton } from "./blocks.js";
import { icon } from "./icons.js";

/** @import { Child } from "../shared/dom.js" */

const CONTROLS = "input, select, textarea";

/**
 * A control with its label, and a place for its error.
 * @param {string} names The API's fields whose errors belong here, with spaces between them.
 * @param {string} label
 * @param {HTMLElement} content The control, or something that holds it.
 * @param {{hint?: string, optional?: boolean, wide?: boolean}} [options]
 */
export function field(names, label, content, { hint, optional, wide } = {}) {
  const control = content.querySelector(CONTROLS) ?? content;
  const id = control.id = newId();
  const error = h("p", { class: "field-error", id: `${id}-error`, role: "alert" });
  control.setAttribute("aria-describedby", hint ? `${id}-hint ${error.id}` : error.id);
  const note = optional && h("span", { class: "optional" }, ` ${t("field.optional")}`);
  const element = h(
    "div",
    { class: wide ? "field wide" : "field", "data-field": names },
    h("label", { for: id }, label, note),
    content,
    error,
    hint && h("p", { class: "hint", id: `${id}-hint` }, hint),
  );
  element.addEventListener("input", () => clearErrors(element));
  return element;
}

/** @param {string} [placeholder] */
export function textInput(placeholder) {
  return h("input", { type: "text", autocomplete: "off", placeholder });
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} options Each is a value and its label.
 * @param {string} [chosen] By default the first.
 */
export function setOptions(select, options, chosen) {
  fill(select, options.map(([value, label]) => h("option", { value }, label)));
  if (options.some(([value]) => value === chosen)) select.value = chosen ?? "";
  return select;
}

/**
 * A few choices side by side, of which one holds.
 * @param {string} label For screen readers.
 * @param {string[][]} options Each is a value and its label.
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function segmented(label, options, chosen, onChoose) {
  const name = newId();
  const choices = options.map(([value, text]) => {
    const radio = h("input", { type: "radio", name, value, checked: value === chosen });
    radio.addEventListener("change", () => onChoose(value));
    return h("label", {}, radio, text);
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, choices);
}

/** @param {string} label */
export function submitButton(label) {
  return h("button", { type: "submit", class: "button primary" }, label);
}

/** @param {Element} within */
export function clearErrors(within) {
  for (const message of within.querySelectorAll(".field-error")) fill(message);
  for (const message of within.querySelectorAll(":scope > .notice.error")) message.remove();
  for (const control of within.querySelectorAll(CONTROLS)) control.removeAttribute("aria-invalid");
}

/**
 * Shows an error beside its field and moves the focus there, or else shows it at the form's end.
 * @param {Element} form
 * @param {unknown} error
 */
export function showError(form, error) {
  clearErrors(form);
  const name = error instanceof Problem && error.field;
  const place = name && form.querySelector(`[data-field~="${CSS.escape(name)}"]:not([hidden])`);
  const message = place && place.querySelector(".field-error");
  if (!place || !message) return form.append(notice("error", explain(error)));
  fill(message, icon("alert"), explain(error));
  const control = /** @type {HTMLElement} */ (place.querySelector(CONTROLS));
  control.setAttribute("aria-invalid", "true");
  control.focus();
}

/**
 * What a control holds, which must not be blank.
 * @param {{value: string}} control
 * @param {string} name The field that shows the error.
 */
export function required(control, name) {
  if (!control.value.trim()) throw new Problem("empty_input", name);
  return control.value.trim();
}

/**
 * Makes a form do something when it is sent, and show what goes wrong. While it is at work, it
 * cannot be sent again.
 * @param {HTMLFormElement} form
 * @param {() => Promise<void>} work
 */
export function onSubmit(form, work) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.classList.contains("busy")) return;
    clearErrors(form);
    form.classList.add("busy");
    await work().catch((error) => showError(form, error));
    form.classList.remove("busy");
  });
}

/**
 * The place for a form's answers. A newer question cancels the one before.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} empty What stands there before the first answer, and after an error.
 * @param {(signal: AbortSignal) => Promise<Child>} answer
 */
export function answersOf(form, empty, answer) {
  const place = h("div", { class: "answer stack" }, empty);
  const nextSignal = latestOnly();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    clearErrors(form);
    fill(place, skeleton());
    try {
      fill(place, await answer(nextSignal()));
      announce(t("common.answered"));
      // On a phone, the form fills the screen.
      if (place.getBoundingClientRect().top > 0.7 * innerHeight) place.scrollIntoView();
    } catch (error) {
      if (wasCancelled(error)) return;
      fill(place, empty);
      showError(form, error);
    }
  });
  return place;
}
