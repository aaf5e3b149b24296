/** A refusal, and how to say it in plain words. */

import { h } from "./dom.js";
import { hasWords, t } from "./words.js";

// For these codes only the server knows the cause, such as the number of a faulty row.
const WITH_DETAIL = new Set([
  "ambiguous_column",
  "ambiguous_sheet",
  "bad_delimiter",
  "bad_file",
  "bad_row",
  "catalog_in_use",
  "duplicate_id",
  "invalid_field",
  "missing_column",
  "too_large",
  "too_large.file",
]);

/** An error reply of the API, or a fault that the page found in a form. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string | null} [field] The request's field that is at fault.
   * @param {string} [detail] The server's explanation, in English.
   */
  constructor(code, field = null, detail = "") {
    super(detail);
    this.code = code;
    /** Without a position: `skills[2]` is `skills`. */
    this.field = field?.split(/[[.]/)[0] ?? null;
  }
}

/** Whether a request ended only because a newer one took its place. @param {unknown} error */
export function wasCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * What went wrong and what to do, in the page's language where it knows the code.
 * @param {unknown} error
 * @returns {HTMLElement}
 */
export function explain(error) {
  if (!(error instanceof Problem)) {
    reportError(error);
    return h("span", {}, t("error.page"));
  }
  const key = [`error.${error.code}.${error.field}`, `error.${error.code}`].find(hasWords);
  const needsDetail = error.message && (!key || WITH_DETAIL.has(key.replace("error.", "")));
  const detail = needsDetail && h("span", { class: "detail" }, serverWords(error.message));
  return h("span", {}, t(key ?? "error.unknown"), detail);
}

/**
 * A message of the server's, without the advice that only its operator could follow.
 * @param {string} message
 */
export function serverWords(message) {
  const sentences = message.replaceAll("`", "").split(/(?<=\.) /);
  const forUsers = sentences.filter((sentence) => !sentence.includes("METIER_"));
  return h("span", { lang: "en" }, forUsers.join(" "));
}
