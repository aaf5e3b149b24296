/** Asks for the server's key. */

import { h } from "../shared/dom.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { ask } from "./dialog.js";
import { field, showError } from "./form.js";

/**
 * Resolves to the key, or to null if the user gives none.
 * @param {boolean} wasRefused Whether to say that the last one was wrong.
 */
export async function askForKey(wasRefused) {
  const input = h("input", { type: "password", autocomplete: "off" });
  const fields = h("div", {}, field("key", t("key.label"), input, { hint: t("key.hint") }));
  function check() {
    // Anything else cannot stand in a header.
    const isValid = /^[ -~]+$/.test(input.value.trim());
    if (!isValid) showError(fields, new Problem("wrong_key", "key"));
    return isValid;
  }
  const options = { heading: t("key.heading"), action: t("key.action"), check };
  const answer = ask(options, h("p", {}, t("key.why")), fields);
  if (wasRefused) showError(fields, new Problem("wrong_key", "key"));
  return await answer ? input.value.trim() : null;
}
