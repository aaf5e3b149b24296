/** The second step: what to find out, and from which columns. */

import { catalogField, catalogOptions } from "../shared/catalogs.js";
import { h } from "../shared/dom.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { button } from "../widgets/blocks.js";
import { field, onSubmit, setOptions, submitButton } from "../widgets/form.js";
import { TITLE_HEADINGS } from "../widgets/table-file.js";
import { SheetJob } from "./job.js";

/** @import { TableFile } from "../widgets/table-file.js" */

const TASKS = ["titles", "skills", "ads", "analyze"];
const CONTEXT_HEADINGS = /department|^dept|abteilung|bereich|departamento|部门/i;
const TEXT_HEADINGS = /text|descrip|beschreibung|anzeige|^ad$|描述/i;

/**
 * @param {TableFile} table
 * @param {() => void} onOtherFile
 * @param {(job: SheetJob) => void} onStart
 */
export function columnsForm(table, onOtherFile, onStart) {
  const task = setOptions(h("select"), TASKS.map((name) => [name, t(`task.${name}`)]));
  const title = table.columnSelect(TITLE_HEADINGS, t("field.choose"));
  const context = table.columnSelect(CONTEXT_HEADINGS, t("field.no_column"));
  const text = table.columnSelect(TEXT_HEADINGS, t("field.no_column"));
  const contextField = field("context_column", t("field.context_column"), context, {
    optional: true,
  });
  const textField = field("text_column", t("field.text_column"), text);
  const onAds = () => task.value === "ads" || task.value === "analyze";
  function fitTask() {
    contextField.hidden = onAds();
    textField.hidden = !onAds();
    table.showRows();
  }
  task.addEventListener("change", fitTask);
  fitTask();

  const form = h(
    "form",
    { class: "card" },
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, table.file.name),
      button(t("sheet.other_file"), onOtherFile, "link"),
    ),
    table.element,
    h(
      "div",
      { class: "fields" },
      field("task", t("field.task"), task),
      field("column", t("field.title_column"), title),
      contextField,
      textField,
      catalogField(),
    ),
    h("div", { class: "row end" }, submitButton(t("sheet.action"))),
  );
  onSubmit(form, async () => {
    // Ads without a column of titles are read from their text alone.
    const [column, other] = [title.value, onAds() ? text.value : context.value];
    if (!column && !(onAds() && other)) throw new Problem("no_column", "column");
    const fields = table.form({
      ...catalogOptions(),
      task: task.value,
      column: column || other,
      [onAds() ? "text_column" : "context_column"]: column && other,
      keep_layout: "true",
    });
    onStart(await SheetJob.start(fields, table.file.name));
  });
  return form;
}
