/** How a sheet's rows divide among occupations, classes, or a column of the user's roles. */

import { fill, h } from "../shared/dom.js";
import { formatNumber, t } from "../shared/words.js";
import { card, meter } from "../widgets/blocks.js";
import { segmented } from "../widgets/form.js";

/** @import { JobSummary, RowCount } from "../shared/replies.js" */

const BARS = 12;

/**
 * @param {RowCount[]} counts The largest first.
 * @param {number} total
 */
function bars(counts, total) {
  const shown = counts.slice(0, BARS);
  const rest = total - shown.reduce((sum, { rows }) => sum + rows, 0);
  const items = shown.map(({ label, rows }) => {
    const figure = h("span", { class: "figure" }, formatNumber(rows));
    const name = h("span", {}, label ?? t("chart.none"));
    return h("li", { class: label === null && "none" }, name, meter(rows / shown[0].rows), figure);
  });
  return [
    h("ol", { class: "bars" }, items),
    rest > 0 && h("p", { class: "hint" }, t("chart.rest", { count: rest })),
  ];
}

/** @param {JobSummary} summary */
export function chartCard({ rows, occupations, classes, role_columns }) {
  const named = classes.map((one) => ({ ...one, label: one.value && t(`class.${one.value}`) }));
  const views = [
    { name: t("fact.occupation"), counts: occupations },
    ...Object.entries(role_columns).map(([name, counts]) => (
      { name: name === "family" ? t("fact.family") : name, counts }
    )),
    { name: t("fact.class"), counts: named },
  ].filter(({ counts }) => counts.some(({ value }) => value !== null));
  if (!views.length) return null;
  const place = h("div", { class: "chart stack tight" }, bars(views[0].counts, rows));
  const options = views.map(({ name }, at) => [`${at}`, name]);
  const choice = segmented(t("chart.by"), options, "0", (at) => {
    fill(place, bars(views[Number(at)].counts, rows));
  });
  return card(t("chart.heading"), views.length > 1 && choice, place);
}
