/** The server's catalogs, and the one that the user works with in every part of the page. */

import { field, setOptions } from "../widgets/form.js";
import { get } from "./api.js";
import { h } from "./dom.js";
import { hasWords, language, t } from "./words.js";

/** @import { CatalogInfo, Info } from "./replies.js" */

/** @type {Info | null} */
let info = null;
let chosen = "";
const changes = new EventTarget();

/** Reads the catalogs and limits again, as is needed after a change. */
export async function refreshCatalogs() {
  /** @type {Info} */
  const found = info = await get("info");
  const isUsable = found.catalogs.some((one) => one.name === chosen && !one.error);
  chooseCatalog(isUsable ? chosen : found.default_catalog);
  return found.catalogs;
}

/** @param {string} name */
export function chooseCatalog(name) {
  chosen = name;
  changes.dispatchEvent(new Event("change"));
}

/** Whether a catalog's rows are the user's own, and so can be replaced. @param {string} name */
export function isOwn(name) {
  return name !== "builtin" && name !== "esco";
}

/** @param {string} name */
export function catalogLabel(name) {
  return hasWords(`catalog.${name}`) ? t(`catalog.${name}`) : name;
}

/** The chosen catalog's name. Until the catalogs are known, the server's default applies. */
export function chosenCatalog() {
  return chosen || undefined;
}

/** The page's language, if a catalog can answer in it. @param {string | undefined} name */
export function resultLanguage(name) {
  const has = info?.catalogs.find((one) => one.name === name)?.languages;
  return !has || has.includes(language) || has.includes("en") ? language : undefined;
}

/** The options that every request to the chosen catalog has. */
export function catalogOptions() {
  return { catalog: chosenCatalog(), target_language: resultLanguage(chosen) };
}

/** The size from which the server refuses a file. */
export function maxUploadBytes() {
  return info?.limits.max_upload_bytes ?? Infinity;
}

/** A field for choosing the catalog. It shows only when there is a choice. */
export function catalogField() {
  const select = h("select");
  const element = field("catalog", t("field.catalog"), select);
  function update() {
    /** @type {CatalogInfo[]} */
    const usable = info?.catalogs.filter((one) => !one.error) ?? [];
    setOptions(select, usable.map(({ name }) => [name, catalogLabel(name)]), chosen);
    element.hidden = usable.length < 2;
  }
  select.addEventListener("change", () => chooseCatalog(select.value));
  changes.addEventListener("change", update);
  update();
  return element;
}
