/** One catalog: its size, what can be done with it, and its contents. */

import { get, send } from "../shared/api.js";
import { catalogLabel, isOwn } from "../shared/catalogs.js";
import { fill, h } from "../shared/dom.js";
import { explain, Problem } from "../shared/problem.js";
import { formatList, languageName, t } from "../shared/words.js";
import { button, loadInto, notice } from "../widgets/blocks.js";
import { confirmLoss } from "../widgets/dialog.js";
import { clearErrors, segmented, showError } from "../widgets/form.js";
import { occupationsView, rowsView } from "./browse.js";
import { correctionsView } from "./corrections.js";
import { sizeOf } from "./size.js";
import { versionsView } from "./versions.js";

/** @import { CatalogInfo } from "../shared/replies.js" */
/** @import { Reload } from "./part.js" */

/**
 * Says what a deletion takes with it, as the catalog is now, and deletes just that version.
 * @param {CatalogInfo} info
 * @param {Reload} reload
 */
async function remove({ name, error }, reload) {
  const path = `catalogs/${name}`, losses = [t("catalogs.delete_final")];
  /** @type {Record<string, string>} */
  const headers = {};
  if (error) losses.unshift(t("catalogs.delete_damaged"));
  else {
    const [now, { corrections }, { versions }] = await Promise.all(
      [path, `${path}/corrections`, `${path}/versions`].map((one) => get(one)),
    );
    headers["If-Match"] = `"${now.version}"`;
    const lost = [
      sizeOf(now.counts),
      corrections.length > 0 && t("count.corrections", { count: corrections.length }),
      versions.length > 1 && t("count.versions", { count: versions.length - 1 }),
    ];
    losses.unshift(t("catalogs.delete_loses", { what: lost.filter(Boolean).join(", ") }));
  }
  if (!await confirmLoss(t("catalogs.delete_heading", { name }), t("common.delete"), losses)) {
    return;
  }
  await send("DELETE", path, { headers });
  reload(undefined, t("catalogs.deleted", { name }));
}

/**
 * @param {CatalogInfo} info
 * @param {Reload} reload
 * @param {() => void} onReplace
 */
export function catalogView(info, reload, onReplace) {
  const { name, counts, error } = info;
  /** @type {Record<string, () => Promise<import("../shared/dom.js").Child>>} */
  const views = {};
  if (counts.occupations) views.occupations = () => Promise.resolve(occupationsView(name));
  if (isOwn(name) && !error) views.rows = () => rowsView(info);
  views.corrections = () => correctionsView(name);
  if (name !== "builtin") views.versions = () => versionsView(name, reload);

  const place = h("div");
  /** Each view has its own place, so that a late one cannot cover the next. @param {string} view */
  function show(view) {
    const own = h("div", { class: "stack tight" });
    fill(place, own);
    loadInto(own, views[view]);
  }
  const options = Object.keys(views).map((view) => [view, t(`catalogs.${view}`)]);
  show(options[0][0]);

  const head = h("div", { class: "stack tight" });
  const onDelete = () => {
    clearErrors(head);
    remove(info, reload).catch((failure) => showError(head, failure));
  };
  const actions = h(
    "div",
    { class: "row" },
    isOwn(name) && button(t("catalogs.replace"), onReplace, "button small"),
    name !== "builtin" && button(t("common.delete"), onDelete, "button small removes"),
  );
  head.append(h("div", { class: "row spread" }, h("h2", {}, catalogLabel(name)), actions));
  const about = `${sizeOf(counts)} · ${formatList(info.languages.map(languageName))}`;
  return h(
    "section",
    { class: "card hero" },
    head,
    error
      ? notice("error", explain(new Problem(error.code, null, error.detail)))
      : h("p", { class: "description" }, about),
    segmented(t("catalogs.view"), options, options[0][0], show),
    place,
  );
}
