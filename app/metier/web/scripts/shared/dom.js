/** Builds elements. A string is always added as text, so nothing that a user wrote is markup. */

/** @typedef {Node | string | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * A new element. An attribute that is false, null or undefined is left out, as is such a child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
}

let ids = 0;

/** An id that no other element has. */
export function newId() {
  return `id${++ids}`;
}

/** Moves the focus to something that is no control, such as a heading. @param {HTMLElement} to */
export function moveFocus(to) {
  to.tabIndex = -1;
  to.focus();
}

/** What screen readers are told about changes away from the focus. */
export const liveRegion = h("p", { class: "unseen", role: "status" });

/** @param {string} message */
export function announce(message) {
  fill(liveRegion, h("span", {}, message));
}
