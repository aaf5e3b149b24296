/** The third step: totals, a chart, the rows to review, and the download. */

import { h } from "../shared/dom.js";
import { serverWords } from "../shared/problem.js";
import { formatNumber, t } from "../shared/words.js";
import { button, facts, notice } from "../widgets/blocks.js";
import { confirmLoss } from "../widgets/dialog.js";
import { onSubmit } from "../widgets/form.js";
import { icon } from "../widgets/icons.js";
import { chartCard } from "./chart.js";
import { CORRECTED, reviewCard } from "./review.js";

/** @import { Job, JobSummary } from "../shared/replies.js" */
/** @import { SheetJob } from "./job.js" */

/**
 * @param {SheetJob} job
 * @param {Job} status
 * @param {JobSummary} summary
 * @param {{onDownload: () => Promise<void>, onUpdate: () => void, onLeave: () => void}} actions
 */
export function resultsView(job, status, summary, { onDownload, onUpdate, onLeave }) {
  const leave = button(t("sheet.other_file"), async () => {
    const losses = [t("sheet.leave_loses", { file: job.fileName }), t("sheet.leave_keeps")];
    if (await confirmLoss(t("sheet.leave_heading"), t("sheet.leave_action"), losses)) onLeave();
  });
  const download = h("button", { class: "button primary" }, icon("download"), t("sheet.download"));
  const notes = status.notes.map((note) => h("li", {}, serverWords(note)));
  const form = h(
    "form",
    { class: "card totals" },
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h2", {}, job.fileName), h("p", { class: "hint" }, t("sheet.download_hint"))),
      h("div", { class: "row" }, leave, download),
    ),
    facts([
      [t("sheet.rows"), formatNumber(summary.rows)],
      [t("sheet.sure"), formatNumber(summary.rows - summary.to_review)],
      [t("sheet.to_review"), formatNumber(summary.to_review - summary.failed)],
      [t("sheet.failed"), summary.failed > 0 && formatNumber(summary.failed)],
    ]),
    notes.length > 0 &&
      h(
        "details",
        { class: "hint" },
        h("summary", {}, t("sheet.notes")),
        h("ul", { class: "stack tight" }, notes),
      ),
  );
  onSubmit(form, onDownload);
  const outdated = notice(
    "info",
    t("sheet.outdated"),
    " ",
    button(t("sheet.update"), onUpdate, "link"),
  );
  outdated.hidden = true;
  const review = reviewCard(job, status, summary);
  review.addEventListener(CORRECTED, () => outdated.hidden = false);
  const cards = [review, h("div", { class: "stack" }, chartCard(summary), outdated)];
  return [form, h("div", { class: "columns wide-left" }, cards)];
}
