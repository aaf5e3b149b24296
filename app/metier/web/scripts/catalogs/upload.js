/** Makes a catalog from a file, or replaces one. */

import { send } from "../shared/api.js";
import { chooseCatalog, isOwn, refreshCatalogs } from "../shared/catalogs.js";
import { fill, h, moveFocus } from "../shared/dom.js";
import { Problem } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { button } from "../widgets/blocks.js";
import { confirmLoss } from "../widgets/dialog.js";
import { fileDrop, TABLE_FILES } from "../widgets/file-drop.js";
import { field, onSubmit, setOptions, submitButton, textInput } from "../widgets/form.js";
import { TableFile, TITLE_HEADINGS } from "../widgets/table-file.js";
import { sizeOf } from "./size.js";

/** @import { Reload } from "./part.js" */

// The server's rule for a name.
const NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/;
const ID_HEADINGS = /^((job|role|stellen)[ _-]?)?(id|code|nr\.?|nummer)$/i;

/** "Rollen März.xlsx" gives "rollen-marz". @param {string} fileName */
function nameFor(fileName) {
  const plain = fileName.replace(/\.\w+$/, "").normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.toLowerCase().match(/[a-z0-9]+/g)?.join("-").slice(0, 64) ?? "";
}

/**
 * The headers that let the server store just what the user agreed to, or null if she did not.
 * @param {string} name
 * @param {string} fileName
 * @returns {Promise<Record<string, string> | null>}
 */
async function permission(name, fileName) {
  const old = (await refreshCatalogs()).find((one) => one.name === name);
  if (!old) return { "If-None-Match": "*" };
  const now = old.error ? t("catalogs.damaged") : sizeOf(old.counts);
  const losses = [
    t("catalogs.replace_loses", { now, file: fileName }),
    t("catalogs.replace_keeps"),
  ];
  if (!await confirmLoss(t("catalogs.replace_heading", { name }), t("common.replace"), losses)) {
    return null;
  }
  return old.error ? {} : { "If-Match": `"${old.version}"` };
}

/**
 * @param {TableFile} table
 * @param {string | undefined} replaced
 * @param {Reload} reload
 */
function importForm(table, replaced, reload) {
  /** @param {RegExp} heading */
  const has = (heading) => table.preview.headings.some((one) => heading.test(one.trim()));
  const name = textInput();
  name.value = replaced ?? nameFor(table.file.name);
  const title = table.columnSelect(TITLE_HEADINGS, t("field.choose"));
  const id = table.columnSelect(ID_HEADINGS, t("upload.no_ids"));
  const kinds = [["roles", t("upload.roles")], ["titles", t("upload.titles")]];
  const kind = setOptions(
    h("select"),
    kinds,
    has(/^(occupation.?id|skill)$/i) ? "titles" : "roles",
  );
  table.showRows();
  const form = h(
    "form",
    { class: "stack tight" },
    table.element,
    h(
      "div",
      { class: "fields pairs" },
      field("title_column", t("field.title_column"), title),
      field("id_column number_rows", t("field.id_column"), id),
      field("roles", t("upload.kind"), kind),
      field("catalog name", t("upload.name"), name, { hint: t("upload.name_hint") }),
    ),
    h(
      "div",
      { class: "row end" },
      button(t("common.cancel"), () => reload(replaced)),
      submitButton(t("upload.action")),
    ),
  );
  onSubmit(form, async () => {
    const wanted = name.value.trim();
    if (!title.value && !has(/^skill$/i)) throw new Problem("no_column", "title_column");
    if (!NAME.test(wanted)) throw new Problem("bad_name", "name");
    if (!isOwn(wanted)) throw new Problem("read_only_catalog", "name");
    const headers = await permission(wanted, table.file.name);
    if (!headers) return;
    const body = table.form({
      title_column: title.value,
      id_column: id.value,
      number_rows: String(!id.value),
      roles: String(kind.value === "roles"),
    });
    await send("PUT", `catalogs/${wanted}`, { body, headers });
    chooseCatalog(wanted);
    reload(wanted, t("upload.done", { name: wanted }));
  });
  return form;
}

/**
 * @param {string | undefined} replaced The name of the catalog to replace.
 * @param {Reload} reload
 */
export function uploadView(replaced, reload) {
  const heading = h(
    "h2",
    {},
    replaced ? t("upload.replace", { name: replaced }) : t("catalogs.upload"),
  );
  const options = { label: t("upload.drop"), hint: t("sheet.formats"), accept: TABLE_FILES };
  const drop = fileDrop(options, async (file) => {
    const form = importForm(await TableFile.open(file), replaced, reload);
    fill(element, heading, h("p", { class: "description" }, file.name), form);
    moveFocus(heading);
  });
  const hint = h("p", { class: "description" }, t("upload.hint"));
  const element = h("section", { class: "card large upload" }, heading, hint, drop);
  return element;
}
