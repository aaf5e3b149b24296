/** Shows an occupation, its codes, and how sure Metier is of it. */

import { isOwn } from "../shared/catalogs.js";
import { h } from "../shared/dom.js";
import { formatPercent, language, t } from "../shared/words.js";
import { icon } from "./icons.js";

/** @import { Details, Occupation } from "../shared/replies.js" */

/** Under this, a person should look. It is the default from which a sheet's rows are marked. */
export const SURE = 0.7;
const VERY_SURE = 0.9, POSSIBLE = 0.4;

/**
 * A probability in words.
 * @param {{confidence: number, corrected?: boolean}} answer
 */
export function confidenceBadge({ confidence, corrected }) {
  if (corrected) {
    return h("span", { class: "badge good" }, icon("check"), t("confidence.corrected"));
  }
  const [words, tone] = confidence >= VERY_SURE
    ? ["very_sure", "good"]
    : confidence >= SURE
    ? ["sure", "good"]
    : [confidence >= POSSIBLE ? "unsure" : "guess", "doubt"];
  // Rounding must not make a certainty of it, either way.
  const figure = confidence < 0.01
    ? `< ${formatPercent(0.01)}`
    : formatPercent(Math.min(confidence, 0.99));
  const percent = h("span", { class: "figure" }, figure);
  return h("span", { class: `badge ${tone}` }, t(`confidence.${words}`), " ", percent);
}

/**
 * An occupation's codes by name, and for a user's role its other columns.
 * @param {Occupation} found
 * @returns {[string, string | null][]}
 */
export function codes(found) {
  const own = Object.entries(found.metadata ?? {}).map((
    [name, value],
  ) => /** @type {[string, string]} */ ([
    name === "family" ? t("fact.family") : name,
    `${value ?? ""}`,
  ]));
  return [
    ...own,
    ["ISCO-08", found.isco08],
    ["KldB 2010", found.codes.kldb2010],
    ["SOC 2018", found.codes.soc2018],
    ["O*NET", found.codes.onet_soc],
  ];
}

/**
 * A line about an occupation. The shipped descriptions are English, so in another language its
 * ISCO group's name stands in.
 * @param {Details} details
 * @param {string} [catalog]
 */
export function description({ description, isco_groups }, catalog = "builtin") {
  const group = isco_groups.at(-1)?.label;
  const text = (language === "en" || isOwn(catalog)) && description ||
    group && t("fact.group", { group });
  return text && h("p", { class: "description" }, text);
}

/** The API's path of an occupation. @param {string} id */
export function occupationPath(id) {
  return `occupations/${encodeURIComponent(id)}`;
}
