/** A text input that offers choices while the user types, after WAI-ARIA's combobox pattern. */

import { get, latestOnly } from "../shared/api.js";
import { fill, h, newId } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @import { Completion } from "../shared/replies.js" */
/** @typedef {{id: string, label: string, note?: string, language?: string}} Choice */

// Shorter than a pause in typing, and longer than the time between two keys.
const WAIT_MS = 150;

/**
 * @param {HTMLInputElement} input
 * @param {(text: string, signal: AbortSignal) => Promise<Choice[]>} search
 * @param {(choice: Choice) => void} onChoose
 */
export function combobox(input, search, onChoose) {
  const list = h("ul", { id: newId(), role: "listbox", "aria-label": t("common.suggestions") });
  const nextSignal = latestOnly();
  /** @type {Choice[]} */
  let choices = [];
  let active = -1, timer = 0;

  /** @param {number} position -1 for none. */
  function activate(position) {
    active = position;
    [...list.children].forEach((option, at) => option.ariaSelected = String(at === active));
    if (active < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", list.children[active].id);
  }

  /** @param {Choice[]} found */
  function show(found) {
    choices = found;
    fill(list, found.map(option));
    list.hidden = !found.length;
    input.ariaExpanded = String(!list.hidden);
    activate(-1);
  }

  function close() {
    clearTimeout(timer);
    nextSignal();
    show([]);
  }

  /** @param {Choice} choice */
  function choose(choice) {
    input.value = choice.label;
    close();
    onChoose(choice);
  }

  /** @param {Choice} choice */
  function option(choice) {
    const note = choice.note && h("span", { class: "hint" }, choice.note);
    const label = h("span", { lang: choice.language }, choice.label);
    const element = h("li", { id: newId(), role: "option" }, label, " ", note);
    element.addEventListener("click", () => choose(choice));
    return element;
  }

  async function suggest() {
    const text = input.value.trim(), signal = nextSignal();
    // Suggestions are a convenience. If the server fails, sending the form says so.
    const found = text ? await search(text, signal).catch(() => []) : [];
    if (!signal.aborted) show(found);
  }

  input.setAttribute("role", "combobox");
  input.setAttribute("aria-controls", list.id);
  input.ariaAutoComplete = "list";
  input.addEventListener("input", () => {
    clearTimeout(timer);
    activate(-1);
    timer = setTimeout(suggest, WAIT_MS);
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return; // These keys then choose Chinese characters.
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (!choices.length) suggest();
      else if (event.key === "ArrowDown") activate((active + 1) % choices.length);
      else activate((active < 1 ? choices.length : active) - 1);
    } else if (event.key === "Enter" && active >= 0) {
      event.preventDefault();
      choose(choices[active]);
    } else if (event.key === "Enter" || event.key === "Escape") close();
  });
  input.addEventListener("blur", close);
  // A click must not take the focus from the input, which would close the list first.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  show([]);
  return h("div", { class: "combobox" }, input, list);
}

/**
 * An input that completes job titles.
 * @param {HTMLInputElement} input
 * @param {() => string | undefined} catalog
 * @param {() => void} [onChoose]
 */
export function titleBox(input, catalog, onChoose = () => {}) {
  return combobox(input, async (q, signal) => {
    /** @type {{suggestions: Completion[]}} */
    const { suggestions } = await get("suggest", { q, catalog: catalog(), top_k: 7 }, signal);
    return suggestions.map(({ id, title, language, occupation }) => (
      { id, label: title, language, note: occupation?.label === title ? "" : occupation?.label }
    ));
  }, onChoose);
}
