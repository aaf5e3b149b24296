/** The pieces that results are made of. */

import { fill, h } from "../shared/dom.js";
import { explain, wasCancelled } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { icon } from "./icons.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {Child} label
 * @param {() => void} onClick
 * @param {string} [style] `button`, perhaps with `primary`, `danger` or `small`; or `link`.
 */
export function button(label, onClick, style = "button") {
  const element = h("button", { type: "button", class: style }, label);
  element.addEventListener("click", () => onClick());
  return element;
}

/**
 * A white box with a heading.
 * @param {string} heading
 * @param {...Child} content
 */
export function card(heading, ...content) {
  return h("section", { class: "card" }, h("h2", {}, heading), ...content);
}

/**
 * What stands where there is nothing to show.
 * @param {IconName} picture
 * @param {string} text
 * @param {...Child} more
 */
export function emptyState(picture, text, ...more) {
  return h("div", { class: "empty" }, icon(picture), h("p", {}, text), ...more);
}

/**
 * An empty state with examples to click.
 * @param {IconName} picture
 * @param {string} text
 * @param {[string, () => void][]} examples
 */
export function invitation(picture, text, examples) {
  const buttons = examples.map(([label, onClick]) => button(label, onClick, "button small"));
  const row = h("div", { class: "row centered" }, h("span", {}, t("common.try")), buttons);
  return emptyState(picture, text, row);
}

/** Grey bars where an answer will be. */
export function skeleton() {
  const bars = [1, 2, 3].map(() => h("span", { class: "bar" }));
  return h("div", { class: "skeleton" }, h("p", { class: "unseen" }, t("common.loading")), bars);
}

/**
 * @param {"info" | "success" | "error"} tone
 * @param {...Child} content
 */
export function notice(tone, ...content) {
  const picture = icon(tone === "error" ? "alert" : tone === "success" ? "check" : "info");
  const role = tone === "error" ? "alert" : null;
  return h("div", { class: `notice ${tone}`, role }, picture, h("div", {}, ...content));
}

/**
 * Fills a place with what `load` gives. Meanwhile it shows a skeleton, and after a failure the
 * cause and a way to try again.
 * @param {HTMLElement} place
 * @param {() => Promise<Child>} load
 */
export async function loadInto(place, load) {
  fill(place, skeleton());
  try {
    fill(place, await load());
  } catch (error) {
    if (wasCancelled(error)) return;
    const again = button(t("common.retry"), () => loadInto(place, load), "link");
    fill(place, notice("error", explain(error), " ", again));
  }
}

/**
 * Names and their values. Those without a value are left out.
 * @param {[string, Child][]} pairs
 */
export function facts(pairs) {
  const items = pairs.filter(([, value]) => value).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value))
  );
  return items.length > 0 && h("dl", { class: "facts" }, items);
}

/**
 * Short items, such as skills, side by side.
 * @param {{label: string, language?: string}[]} items
 * @param {string} [tone] `required`, `preferred` or `mentioned`.
 */
export function chips(items, tone = "") {
  const each = items.map((one) =>
    h("li", { class: `chip ${tone}`, lang: one.language }, one.label)
  );
  return h("ul", { class: "chips" }, each);
}

/**
 * A subheading with a count, and a list. Nothing if the list is empty.
 * @param {string} heading
 * @param {HTMLElement} list
 * @param {string} [hint]
 */
export function group(heading, list, hint) {
  const count = h("span", { class: "count" }, String(list.childElementCount));
  return list.childElementCount > 0 && h(
    "div",
    { class: "group" },
    h("h3", {}, heading, " ", count),
    hint && h("p", { class: "hint" }, hint),
    list,
  );
}

/**
 * A bar that is filled to a share. Its value must stand beside it in words.
 * @param {number} share From 0 to 1.
 */
export function meter(share) {
  const filled = h("span");
  filled.style.width = `${100 * share}%`;
  return h("span", { class: "meter", "aria-hidden": "true" }, filled);
}

/**
 * A table that scrolls sideways where it is too wide, by keyboard too.
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell))));
  return h(
    "div",
    { class: "table", role: "group", "aria-label": label, tabindex: 0 },
    h("table", {}, h("thead", {}, head), h("tbody", {}, body)),
  );
}
