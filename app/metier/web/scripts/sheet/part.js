/** A sheet, in three steps: its file, its columns, and its results. */

import { latestOnly } from "../shared/api.js";
import { announce, fill, h, moveFocus } from "../shared/dom.js";
import { explain, Problem, wasCancelled } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { button, notice } from "../widgets/blocks.js";
import { fileDrop, TABLE_FILES } from "../widgets/file-drop.js";
import { TableFile } from "../widgets/table-file.js";
import { columnsForm } from "./columns.js";
import { SheetJob } from "./job.js";
import { resultsView } from "./results.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Job } from "../shared/replies.js" */

const STEPS = ["file", "columns", "results"];

/**
 * A progress bar, and a function that moves it.
 * @param {string} fileName
 * @param {() => void} onCancel
 */
function progressCard(fileName, onCancel) {
  const bar = h("progress", { "aria-label": t("sheet.progress") });
  const words = h("p", { class: "hint figure" }, t("sheet.waiting"));
  const head = h(
    "div",
    { class: "row spread" },
    h("h2", {}, fileName),
    button(t("common.cancel"), onCancel, "button small"),
  );
  /** @param {Job} job */
  function update({ rows, rows_done }) {
    if (!rows) return;
    bar.max = rows;
    bar.value = rows_done;
    fill(words, t("sheet.rows_done", { done: rows_done, count: rows }));
  }
  return { element: h("section", { class: "card" }, head, bar, words), update };
}

/** The steps, and the place where the current one is shown. */
export function sheetPart() {
  const steps = STEPS.map((step) => h("li", {}, t(`sheet.step_${step}`)));
  const place = h("div", { class: "stack" });
  const nextSignal = latestOnly();

  /**
   * @param {string} step
   * @param {...Child} content
   */
  function show(step, ...content) {
    const hadFocus = place.contains(document.activeElement);
    steps.forEach((item, at) => item.ariaCurrent = STEPS[at] === step ? "step" : null);
    fill(place, ...content);
    if (hadFocus) moveFocus(place);
  }

  /** @param {Child} [message] */
  function askForFile(message) {
    const options = { label: t("sheet.drop"), hint: t("sheet.formats"), accept: TABLE_FILES };
    const drop = fileDrop(options, async (file) => {
      const form = columnsForm(await TableFile.open(file), askForFile, (job) => {
        follow(job, () => show("columns", form));
      });
      show("columns", form);
    });
    show("file", message, h("div", { class: "card large" }, drop));
  }

  /**
   * Shows a job's progress, and then its results.
   * @param {SheetJob} job
   * @param {() => void} goBack Shows the step before.
   * @param {boolean} [thenDownload]
   */
  async function follow(job, goBack, thenDownload = false) {
    const signal = nextSignal();
    /** @param {() => void} next */
    function leave(next) {
      nextSignal();
      job.remove();
      next();
    }
    const progress = progressCard(job.fileName, () => leave(goBack));
    show("results", progress.element);
    try {
      let status = await job.finished(progress.update, signal);
      if (await job.isOutdated() && !signal.aborted) {
        await job.runAgain();
        status = await job.finished(progress.update, signal);
      }
      const { summary } = await job.rows({ limit: 1 });
      signal.throwIfAborted();
      if (thenDownload) await job.download();
      show(
        "results",
        resultsView(job, status, summary, {
          onDownload: async () =>
            await job.isOutdated() ? follow(job, goBack, true) : job.download(),
          onUpdate: () => follow(job, goBack),
          onLeave: () => leave(askForFile),
        }),
      );
      announce(t("common.answered"));
    } catch (error) {
      if (signal.aborted || wasCancelled(error)) return;
      const failure = notice("error", explain(error));
      if (error instanceof Problem && error.code === "unknown_job") {
        return leave(() => askForFile(failure));
      }
      const again = button(t("common.retry"), () => follow(job, goBack, thenDownload));
      show(
        "results",
        failure,
        h("div", { class: "row" }, button(t("common.back"), () => leave(goBack)), again),
      );
    }
  }

  const earlier = SheetJob.resume();
  if (earlier) follow(earlier, askForFile);
  else askForFile();
  return [h("ol", { class: "steps" }, steps), place];
}
