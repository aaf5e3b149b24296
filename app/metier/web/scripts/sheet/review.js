/** A sheet's rows, the least certain first. Choosing a row's right answer saves a correction. */

import { get, send } from "../shared/api.js";
import { announce, fill, h } from "../shared/dom.js";
import { serverWords } from "../shared/problem.js";
import { language, t } from "../shared/words.js";
import { button, card, emptyState } from "../widgets/blocks.js";
import { combobox } from "../widgets/combobox.js";
import { confirmLoss } from "../widgets/dialog.js";
import { clearErrors, segmented, showError, textInput } from "../widgets/form.js";
import { confidenceBadge } from "../widgets/occupation.js";
import { PAGE_SIZE, pagedList } from "../widgets/paged-list.js";

/** @import { Job, JobRow, JobSummary, Named } from "../shared/replies.js" */
/** @import { SheetJob } from "./job.js" */
/** @typedef {{id: string | null, label: string}} Answer An id of null is none of the catalog's. */

/** The event that rises from a row once its correction is saved or removed. */
export const CORRECTED = "corrected";
const RUNNERS_UP = 3;
// A row of ads may have the ad's whole text in place of a title.
const TITLE_CHARS = 140;

/** @param {JobRow} row */
function badgeOf({ confidence, corrected, error }) {
  if (error) return h("span", { class: "badge doubt" }, t("review.unreadable"));
  if (corrected || confidence !== null) {
    return confidenceBadge({ confidence: confidence ?? 0, corrected });
  }
  return h("span", { class: "badge doubt" }, t("review.no_answer"));
}

/**
 * A search among all the catalog's occupations.
 * @param {string} catalog
 * @param {(answer: Answer) => void} onChoose
 */
function searchBox(catalog, onChoose) {
  const input = textInput(t("review.search"));
  input.ariaLabel = t("review.search");
  const element = combobox(input, async (q, signal) => {
    /** @type {{occupations: Named[]}} */
    const { occupations } = await get("occupations", { q, catalog, language, limit: 6 }, signal);
    return occupations;
  }, onChoose);
  return { element, input };
}

/**
 * The answers among which a person chooses, and what became of her choice.
 * @param {JobRow} row
 * @param {string} catalog
 * @param {HTMLElement} status Where the row's badge stands.
 */
function choices(row, catalog, status) {
  const buttons = h("div", { class: "row" });
  const element = h("div", { class: "stack tight" }, buttons);
  const key = { title: row.title, context: row.context };
  /** @type {Map<string | null, HTMLButtonElement>} */
  const byId = new Map();
  // Changes go out one after the other, so that the last click is the one that holds.
  let saving = Promise.resolve();

  /** @param {string | null | undefined} id Undefined for none of the buttons. */
  function press(id) {
    for (const [own, one] of byId) one.ariaPressed = String(own === id);
  }

  /**
   * @param {object} body
   * @param {() => void} onSaved
   */
  function change(body, onSaved) {
    saving = saving.then(async () => {
      clearErrors(element);
      await send("PATCH", `catalogs/${catalog}/corrections`, { body });
      onSaved();
      element.dispatchEvent(new Event(CORRECTED, { bubbles: true }));
    }).catch((error) => showError(element, error));
  }

  function undo() {
    change({ delete: [key] }, () => {
      press(undefined);
      fill(status, badgeOf(row));
      buttons.querySelector("button")?.focus();
    });
  }

  /** @param {Answer} answer */
  async function choose(answer) {
    if (row.corrected) {
      const before = row.occupation?.label ?? t("review.none");
      const loss = t("review.replace_loses", { title: row.title, before });
      if (!await confirmLoss(t("review.replace_heading"), t("common.replace"), [loss])) return;
    }
    change({ upsert: [{ ...key, occupation_id: answer.id }] }, () => {
      press(answer.id);
      const saved = confidenceBadge({ confidence: 1, corrected: true });
      fill(status, !row.corrected && button(t("review.undo"), undo, "link"), saved);
      announce(t("review.saved", { title: row.title, answer: answer.label }));
    });
  }

  /** @param {Answer} answer */
  function offer(answer) {
    const one = byId.get(answer.id) ?? button(answer.label, () => choose(answer), "button small");
    byId.set(answer.id, one);
    return one;
  }

  const other = button(t("review.other"), () => {
    const search = searchBox(catalog, (answer) => {
      other.before(offer(answer));
      other.hidden = false;
      offer(answer).focus();
      search.element.remove();
      choose(answer);
    });
    other.hidden = true;
    buttons.after(search.element);
    search.input.focus();
  }, "link");
  const answers = [
    ...row.occupation ? [row.occupation] : [],
    ...row.runners_up.slice(0, RUNNERS_UP),
  ];
  fill(buttons, answers.map(offer), offer({ id: null, label: t("review.none") }), other);
  if (row.occupation && !row.corrected) {
    offer(row.occupation).append(" ", h("span", { class: "tag" }, t("review.suggested")));
  }
  press(row.corrected ? row.occupation?.id ?? null : undefined);
  return element;
}

/**
 * @param {JobRow} row
 * @param {Job} status
 */
function rowItem(row, { task, catalog }) {
  const characters = [...row.title];
  const title = characters.slice(0, TITLE_CHARS).join("") + (characters[TITLE_CHARS] ? "…" : "");
  const where = t(row.count > 1 ? "review.rows" : "review.row", {
    row: `${row.row}`,
    count: row.count - 1,
  });
  const about = [row.context, row.label && t(`class.${row.label}`), where].filter(Boolean);
  const name = h(
    "div",
    {},
    h("h3", {}, title.trim() || t("review.blank")),
    h("p", { class: "hint" }, about.join(" · ")),
  );
  const badge = h("div", { class: "row" }, badgeOf(row));
  const hasTitle = !row.error && row.title.trim() && (task !== "analyze" || row.results.title);
  return h(
    "li",
    {},
    h("div", { class: "row spread" }, name, badge),
    row.error && row.title.trim() &&
      h("p", { class: "hint" }, serverWords(row.error)),
    catalog && Boolean(hasTitle) && choices(row, catalog, badge),
  );
}

/**
 * @param {SheetJob} job
 * @param {Job} status
 * @param {JobSummary} summary
 */
export function reviewCard(job, status, summary) {
  /** @param {boolean} review */
  function listOf(review) {
    const empty = emptyState("check", t(review ? "review.all_sure" : "review.none_sure"));
    return pagedList(h("ol", { class: "review" }), empty, async (offset) => {
      const { rows, total } = await job.rows({ review, distinct: true, offset, limit: PAGE_SIZE });
      return { items: rows.map((row) => rowItem(row, status)), total };
    });
  }
  // Both lists are kept, so that each still shows what was chosen in it.
  const lists = new Map([["review", listOf(true)]]);
  const place = h("div", {}, lists.get("review"));
  const options = [["review", t("sheet.to_review")], ["sure", t("sheet.sure")]];
  const choice = segmented(t("review.which"), options, "review", (which) => {
    if (!lists.has(which)) lists.set(which, listOf(false));
    fill(place, lists.get(which));
  });
  const hint = status.catalog && summary.to_review > 0 &&
    h("p", { class: "description" }, t("review.hint"));
  return card(t("review.heading"), hint, choice, place);
}
