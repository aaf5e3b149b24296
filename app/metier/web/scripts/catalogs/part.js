/** Catalogs: the list, and beside it the chosen one or the upload form. */

import { catalogLabel, chosenCatalog, refreshCatalogs } from "../shared/catalogs.js";
import { announce, fill, h, moveFocus } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, loadInto, notice } from "../widgets/blocks.js";
import { icon } from "../widgets/icons.js";
import { catalogView } from "./catalog.js";
import { sizeOf } from "./size.js";
import { uploadView } from "./upload.js";

/** @import { CatalogInfo } from "../shared/replies.js" */
/** @typedef {(name: string | undefined, message?: string) => void} Reload Shows one, and news. */

/**
 * @param {CatalogInfo[]} catalogs
 * @param {string | undefined} first The one to show.
 * @param {Reload} reload
 */
function overview(catalogs, first, reload) {
  const place = h("div", { class: "stack" });
  const buttons = catalogs.map((info) => {
    const size = h(
      "span",
      { class: "hint" },
      info.error ? t("catalogs.damaged") : sizeOf(info.counts),
    );
    return button([h("strong", {}, catalogLabel(info.name)), size], () => {
      show(info);
      if (place.getBoundingClientRect().top > innerHeight / 2) place.scrollIntoView();
    }, "");
  });

  /** @param {CatalogInfo} [shown] */
  function mark(shown) {
    buttons.forEach((one, at) => one.ariaCurrent = catalogs[at] === shown ? "true" : null);
  }

  /** @param {CatalogInfo} info */
  function show(info) {
    mark(info);
    fill(place, catalogView(info, reload, () => showUpload(info.name)));
  }

  /** @param {string} [name] The catalog to replace. */
  function showUpload(name) {
    mark(catalogs.find((one) => one.name === name));
    fill(place, uploadView(name, reload));
    moveFocus(place);
  }

  show(catalogs.find(({ name }) => name === first) ?? catalogs[0]);
  const list = h("ul", { class: "catalog-list" }, buttons.map((one) => h("li", {}, one)));
  const add = button([icon("plus"), t("catalogs.upload")], showUpload, "button primary");
  return h(
    "div",
    { class: "catalog-layout" },
    h("div", { class: "stack tight" }, add, list),
    place,
  );
}

/** The place for the catalogs. It reads them again each time that the user comes back. */
export function catalogsPart() {
  const place = h("div", { class: "stack" });
  /** @type {Reload} */
  function reload(name, message) {
    if (message) moveFocus(place);
    loadInto(place, async () => {
      const catalogs = await refreshCatalogs();
      if (message) announce(message);
      const shown = overview(catalogs, name ?? chosenCatalog(), reload);
      return [message && notice("success", message), shown];
    });
  }
  // A sheet's review may have saved corrections meanwhile. An upload that was begun stays.
  addEventListener("hashchange", () => {
    if (location.hash === "#catalogs" && !place.querySelector(".upload")) reload(undefined);
  });
  reload(undefined);
  return [place];
}
