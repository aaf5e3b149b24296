/** A catalog's corrections, and their removal. */

import { get, send } from "../shared/api.js";
import { announce, fill, h, moveFocus } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, emptyState } from "../widgets/blocks.js";
import { confirmLoss } from "../widgets/dialog.js";
import { clearErrors, showError } from "../widgets/form.js";
import { pagesOf } from "../widgets/paged-list.js";
import { mentions, searchableList } from "./browse.js";

/** @import { Correction } from "../shared/replies.js" */

/**
 * @param {Correction} correction
 * @param {(body: object) => Promise<void>} change
 */
function correctionItem({ title, context, occupation_id, occupation_label, missing }, change) {
  const answer = occupation_label ?? occupation_id ?? t("review.none");
  const scope = context ? t("corrections.in", { context }) : t("corrections.everywhere");
  const remove = button(t("common.remove"), async () => {
    const loss = t("corrections.remove_loses", { title, answer });
    if (!await confirmLoss(t("corrections.remove_heading"), t("common.remove"), [loss])) return;
    clearErrors(item);
    await change({ delete: [{ title, context }] }).catch((error) => showError(item, error));
  }, "button small");
  remove.ariaLabel = `${t("common.remove")}: ${title}`;
  const text = h(
    "div",
    {},
    h("p", {}, title, " → ", h("strong", {}, answer)),
    h("p", { class: "hint" }, missing ? t("corrections.missing") : scope),
  );
  const item = h("li", { class: "stack tight" }, h("div", { class: "row spread" }, text, remove));
  return item;
}

/** @param {string} name */
export async function correctionsView(name) {
  const path = `catalogs/${name}/corrections`, place = h("div", { class: "stack tight" });

  /** @param {{corrections: Correction[]}} reply */
  function show({ corrections }) {
    if (!corrections.length) return fill(place, emptyState("check", t("corrections.empty")));
    const newestFirst = corrections.toReversed();
    fill(
      place,
      searchableList((text) => {
        const found = newestFirst.filter((one) =>
          mentions([one.title, one.context, one.occupation_label], text)
        );
        return pagesOf(found, (one) => correctionItem(one, change));
      }),
    );
  }

  /** @param {object} body */
  async function change(body) {
    show(await (await send("PATCH", path, { body })).json());
    moveFocus(place);
    announce(t("corrections.removed"));
  }

  show(await get(path));
  return place;
}
