/** The browser's storage, which a strict privacy setting may forbid. Then nothing is kept. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return globalThis[store].getItem(`metier.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} value
 */
export function remember(store, name, value) {
  try {
    globalThis[store].setItem(`metier.${name}`, value);
  } catch {
    // The value then lasts until the page is left.
  }
}
