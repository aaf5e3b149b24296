/** Questions that must be answered before the page goes on. */

import { h, newId } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button } from "./blocks.js";

/** @import { Child } from "../shared/dom.js" */

/**
 * Shows a dialog, and resolves to whether the user agreed. Cancel comes first, and so has the
 * focus unless there is a field.
 * @param {{heading: string, action: string, isDanger?: boolean, check?: () => boolean}} options
 *   While `check` is false, agreeing leaves the dialog open.
 * @param {...Child} content
 * @returns {Promise<boolean>}
 */
export function ask({ heading, action, isDanger, check }, ...content) {
  const title = h("h2", { id: newId() }, heading);
  const body = h("div", { class: "stack tight", id: newId() }, ...content);
  const cancel = button(t("common.cancel"), () => dialog.close());
  const agree = h("button", { class: `button ${isDanger ? "danger" : "primary"}` }, action);
  const form = h(
    "form",
    { class: "stack" },
    title,
    body,
    h("div", { class: "row end" }, cancel, agree),
  );
  const dialog = h("dialog", { "aria-labelledby": title.id, "aria-describedby": body.id }, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!check || check()) dialog.close("agreed");
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "agreed");
    });
  });
}

/**
 * Asks before something is overwritten or removed.
 * @param {string} heading
 * @param {string} action
 * @param {(string | false)[]} consequences What will be lost, and what stays.
 */
export function confirmLoss(heading, action, consequences) {
  const paragraphs = consequences.map((text) => text && h("p", {}, text));
  return ask({ heading, action, isDanger: true }, paragraphs);
}
