/** The titles that mean the same, in a language of the user's choice. */

import { latestOnly, post } from "../shared/api.js";
import { isOwn } from "../shared/catalogs.js";
import { h } from "../shared/dom.js";
import { formatPercent, t } from "../shared/words.js";
import { card, loadInto, meter } from "../widgets/blocks.js";
import { segmented } from "../widgets/form.js";

/** @import { Match, Query } from "../shared/replies.js" */
/** @import { Question } from "./part.js" */

const LANGUAGES = [["en", "English"], ["de", "Deutsch"], ["es", "Español"], ["zh", "中文"]];
const TITLES = 6;

/** @param {Match} match */
function item({ title, language, score }) {
  const figure = h("span", { class: "figure" }, formatPercent(score));
  return h("li", {}, h("span", { lang: language }, title), meter(score), figure);
}

/**
 * @param {Question} question
 * @param {Query} query How the server read the title.
 */
export function similarTitles(question, query) {
  const place = h("div");
  const nextSignal = latestOnly();
  // A user's catalog has its titles in whichever languages it has.
  const hasChoice = !isOwn(question.catalog ?? "builtin");

  /** @param {string} target */
  function show(target) {
    loadInto(place, async () => {
      const options = { target_language: target, top_k: TITLES, exclude_query: true };
      /** @type {{matches: Match[]}} */
      const { matches } = await post("match-job-title", { ...question, ...options }, nextSignal());
      if (!matches.length) return h("p", { class: "hint" }, t("title.no_similar"));
      return h("ol", { class: "bars" }, matches.map(item));
    });
  }

  const first = LANGUAGES.some(([code]) => code === query.language) ? query.language : "en";
  show(hasChoice ? first : "any");
  const choice = hasChoice && segmented(t("title.similar_language"), LANGUAGES, first, show);
  return card(t("title.similar"), choice, place);
}
