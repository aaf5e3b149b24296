/** What an ad says: its occupation, level and class, and its skills beside its text. */

import { h, moveFocus } from "../shared/dom.js";
import { hasWords, languageName, t } from "../shared/words.js";
import { button, card, chips, facts, group, notice } from "../widgets/blocks.js";
import { codes, confidenceBadge } from "../widgets/occupation.js";
import { markedText, toneOf, TONES } from "./marked-text.js";

/** @import { AdClass, Analysis, MentionedSkill } from "../shared/replies.js" */

/** @param {AdClass} classification */
function classSummary({ label, probabilities }) {
  const badge = confidenceBadge({ confidence: probabilities[label] });
  return h(
    "section",
    { class: "card hero" },
    h("p", { class: "eyebrow" }, t("fact.class")),
    h("div", { class: "row spread" }, h("h2", {}, t(`class.${label}`)), badge),
    h("p", { class: "description" }, t(`class.${label}.meaning`)),
  );
}

/** @param {Analysis} analysis */
function occupationSummary({ occupation, title, level, language, classification }) {
  const heading = h("h2", {}, occupation?.label ?? t("ad.no_occupation"));
  const whyNoClass = t(language === "de" ? "ad.ads_off" : "ad.not_german");
  return h(
    "section",
    { class: "card hero" },
    h("p", { class: "eyebrow" }, t("fact.occupation")),
    h("div", { class: "row spread" }, heading, occupation && confidenceBadge(occupation)),
    facts([
      [t("fact.title"), title],
      [t("fact.level"), t(level ? `level.${level}` : "level.unstated")],
      [t("fact.language"), languageName(language)],
      ...occupation ? codes(occupation) : [],
      [t("fact.class"), !classification && h("span", { class: "optional" }, whyNoClass)],
    ]),
  );
}

/**
 * @param {Analysis} analysis
 * @param {Map<MentionedSkill, HTMLElement>} marks Where each skill first stands in the text.
 */
function skillsCard({ mentioned_skills, other_phrases, implied_skills }, marks) {
  const asked = TONES.map((tone) => {
    const items = mentioned_skills.filter((skill) => toneOf(skill) === tone).map((skill) => {
      const mark = marks.get(skill);
      const chip = button(skill.label, () => mark && moveFocus(mark), `chip ${tone}`);
      return h("li", { lang: skill.language }, chip);
    });
    return group(t(`requirement.${tone}`), h("ul", { class: "chips" }, items));
  });
  const others = [...new Set(other_phrases?.map(({ text }) => text))].map((label) => ({ label }));
  return card(
    t("ad.skills"),
    !mentioned_skills.length && h("p", { class: "hint" }, t("ad.no_skills")),
    asked,
    group(t("ad.other"), chips(others), t("ad.other_hint")),
    group(t("ad.implied"), chips(implied_skills), t("ad.implied_hint")),
  );
}

/**
 * @param {string} text The ad as it was sent.
 * @param {Analysis} analysis
 */
export function analysisView(text, analysis) {
  const { element, marks } = markedText(text, analysis);
  const warnings = [...analysis.warnings, ...analysis.classification?.warnings ?? []]
    .filter(({ code }) => code !== "not_german" && code !== "ads_off")
    .map(({ code, detail }) => hasWords(`warning.${code}`) ? t(`warning.${code}`) : detail);
  const legend = h(
    "p",
    { class: "legend" },
    TONES.map((tone) => h("mark", { class: tone }, t(`requirement.${tone}`))),
    h("span", { class: "ignored" }, t("ad.ignored")),
  );
  return [
    ...warnings.map((warning) => notice("info", warning)),
    analysis.classification
      ? h(
        "div",
        { class: "columns wide-left even" },
        occupationSummary(analysis),
        classSummary(analysis.classification),
      )
      : occupationSummary(analysis),
    h(
      "div",
      { class: "columns wide-left" },
      card(t("ad.text"), legend, element),
      skillsCard(analysis, marks),
    ),
  ];
}
