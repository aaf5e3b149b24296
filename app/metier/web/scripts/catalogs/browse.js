/** Looks through a catalog's occupations, or through the rows that a user uploaded. */

import { get } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { language, t } from "../shared/words.js";
import { chips, emptyState, facts, group, loadInto } from "../widgets/blocks.js";
import { textInput } from "../widgets/form.js";
import { codes, description, occupationPath } from "../widgets/occupation.js";
import { PAGE_SIZE, pagedList, pagesOf } from "../widgets/paged-list.js";

/** @import { CatalogInfo, Details, Occupation } from "../shared/replies.js" */

const WAIT_MS = 250;
// The API gives all the rows at once. This many are about 5 MB.
const MOST_ROWS = 50_000;

/**
 * A search field, and under it the list for what it holds.
 * @param {(text: string) => Parameters<typeof pagedList>[2]} pagesFor
 */
export function searchableList(pagesFor) {
  const input = textInput(t("catalogs.search"));
  input.ariaLabel = t("catalogs.search");
  const place = h("div");
  function show() {
    const empty = emptyState("title", t("catalogs.not_found"));
    fill(place, pagedList(h("ul", { class: "entries" }), empty, pagesFor(input.value.trim())));
  }
  let timer = 0;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(show, WAIT_MS);
  });
  show();
  return [input, place];
}

/**
 * @param {Occupation} occupation
 * @param {string} catalog
 */
function occupationItem(occupation, catalog) {
  const place = h("div", { class: "stack tight" });
  const note = occupation.metadata?.family ?? (occupation.isco08 && `ISCO ${occupation.isco08}`);
  const summary = h(
    "summary",
    {},
    occupation.label,
    h("span", { class: "hint" }, `${note ?? ""}`),
  );
  const details = h("details", {}, summary, place);
  details.addEventListener("toggle", () =>
    loadInto(place, async () => {
      /** @type {Details} */
      const found = await get(occupationPath(occupation.id), { catalog, language });
      const titles = found.titles.map(({ title, language }) => ({ label: title, language }));
      return [
        description(found, catalog),
        group(t("catalogs.titles"), chips(titles)),
        group(t("title.skills"), chips(found.skills, "required")),
        facts(codes(occupation)),
      ];
    }), { once: true });
  return h("li", {}, details);
}

/** @param {string} catalog */
export function occupationsView(catalog) {
  return searchableList((q) => async (offset) => {
    /** @type {{occupations: Occupation[], total: number}} */
    const page = await get("occupations", { catalog, language, q, offset, limit: PAGE_SIZE });
    return {
      items: page.occupations.map((one) => occupationItem(one, catalog)),
      total: page.total,
    };
  });
}

/** @param {Record<string, unknown>} row */
function rowItem({ title, skill, ...cells }) {
  const others = Object.entries(cells).filter(([, value]) => (value ?? "") !== "")
    .map(([heading, value]) => `${heading}: ${value}`);
  return h("li", {}, `${title ?? skill}`, h("p", { class: "hint" }, others.join(" · ")));
}

/** @param {CatalogInfo} info */
export async function rowsView({ name, counts }) {
  if (counts.titles + counts.skills > MOST_ROWS) return emptyState("sheet", t("catalogs.too_many"));
  /** @type {Record<"titles" | "skills", Record<string, unknown>[]>} */
  const { titles, skills } = await get(`catalogs/${name}/rows`);
  const rows = [...titles, ...skills];
  return searchableList((text) => pagesOf(rows.filter((row) => mentions(row, text)), rowItem));
}

/**
 * Whether one of a record's values holds a text, in any case.
 * @param {object} record
 * @param {string} text
 */
export function mentions(record, text) {
  return Object.values(record).join("\n").toLowerCase().includes(text.toLowerCase());
}
