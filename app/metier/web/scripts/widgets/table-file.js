/** A table's file: its first rows, and fields for choosing its sheet and columns. */

import { latestOnly, post, upload } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { wasCancelled } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { table } from "./blocks.js";
import { clearErrors, field, setOptions, showError } from "./form.js";

/** @import { Preview } from "../shared/replies.js" */

/** Headings that usually stand over job titles, in the four languages. */
export const TITLE_HEADINGS =
  /(job.?|^)tit(le|el)|position|bezeichnung|^(job|role|rolle|beruf|stelle)$|puesto|cargo|职位|岗位/i;
const ROWS_SHOWN = 5;
// A report's header lies under a few lines of its own.
const HEADER_ROWS = 20;

/** A file that the server has read, and whose columns the user is choosing. */
export class TableFile {
  /** @type {{select: HTMLSelectElement, likely: RegExp, none?: string}[]} */
  #columns = [];
  #sheet = h("select");
  #headerRow = h("select");
  #rows = h("div", { class: "preview" });
  #nextSignal = latestOnly();

  /** @param {File} file */
  static async open(file) {
    return new TableFile(file, await post("enrich/preview", upload(file)));
  }

  /**
   * @param {File} file
   * @param {Preview} preview
   */
  constructor(file, preview) {
    this.file = file;
    this.preview = preview;
    const sheet = field("sheet", t("field.sheet"), this.#sheet);
    const headerRow = field("header_row", t("field.header_row"), this.#headerRow);
    sheet.hidden = preview.sheets.length < 2;
    headerRow.hidden = !preview.header_row;
    const layout = h("div", { class: "fields compact" }, sheet, headerRow);
    /** The first rows, under the fields that say where they start. */
    this.element = h("div", { class: "stack tight" }, layout, this.#rows);
    this.#sheet.addEventListener("change", () => this.#readAgain(""));
    this.#headerRow.addEventListener("change", () => this.#readAgain(this.#headerRow.value));
    this.#showPreview();
  }

  /**
   * A choice among the file's headings.
   * @param {RegExp} likely The first heading that matches is chosen at the start.
   * @param {string} none The label of choosing no column.
   */
  columnSelect(likely, none) {
    const column = { select: h("select"), likely, none };
    this.#columns.push(column);
    column.select.addEventListener("change", () => this.showRows());
    this.#offerHeadings(column);
    return column.select;
  }

  /**
   * The form that sends the file, read as it is shown.
   * @param {Parameters<typeof upload>[1]} fields
   */
  form(fields) {
    const { sheet, header_row } = this.preview;
    return upload(this.file, { sheet, header_row: header_row?.toString(), ...fields });
  }

  /** Shows the first rows, with the columns marked that a visible field has chosen. */
  showRows() {
    const { headings, rows } = this.preview;
    const chosen = this.#columns.flatMap(({ select }) =>
      select.value && !select.closest(".field[hidden]") ? [select.value] : []
    );
    const shown = table(
      t("sheet.first_rows"),
      headings.map((one) => one || "–"),
      rows.slice(0, ROWS_SHOWN),
    );
    for (const cell of shown.querySelectorAll("td, th")) {
      const { cellIndex } = /** @type {HTMLTableCellElement} */ (cell);
      cell.classList.toggle("chosen", chosen.includes(headings[cellIndex]));
    }
    fill(this.#rows, shown);
  }

  /** @param {{select: HTMLSelectElement, likely: RegExp, none?: string}} column */
  #offerHeadings({ select, likely, none = "" }) {
    const headings = this.preview.headings.filter(Boolean);
    const options = [["", none], ...headings.map((heading) => [heading, heading])];
    setOptions(select, options, headings.find((heading) => likely.test(heading.trim())));
  }

  #showPreview() {
    const { sheets, sheet, header_row } = this.preview;
    const numbers = Array.from(
      { length: Math.max(HEADER_ROWS, header_row ?? 0) },
      (_, at) => `${at + 1}`,
    );
    setOptions(this.#sheet, sheets.map((name) => [name, name]), sheet ?? "");
    setOptions(this.#headerRow, numbers.map((number) => [number, number]), `${header_row}`);
    for (const column of this.#columns) this.#offerHeadings(column);
    this.showRows();
  }

  /** @param {string} headerRow Empty to have it found. */
  async #readAgain(headerRow) {
    clearErrors(this.element);
    const form = upload(this.file, { sheet: this.#sheet.value, header_row: headerRow });
    try {
      this.preview = await post("enrich/preview", form, this.#nextSignal());
    } catch (error) {
      if (wasCancelled(error)) return;
      showError(this.element, error);
    }
    this.#showPreview();
  }
}
