/** A title: its occupation, similar titles and skills. */

import { get, post } from "../shared/api.js";
import { catalogField, catalogOptions, chosenCatalog } from "../shared/catalogs.js";
import { h } from "../shared/dom.js";
import { formatList, language, languageName, t } from "../shared/words.js";
import { card, emptyState, facts, invitation } from "../widgets/blocks.js";
import { titleBox } from "../widgets/combobox.js";
import { answersOf, field, required, submitButton, textInput } from "../widgets/form.js";
import {
  codes,
  confidenceBadge,
  description,
  occupationPath,
  SURE,
} from "../widgets/occupation.js";
import { similarTitles } from "./similar.js";

/** @import { CodedOccupation, Match, Query, Skill, SkillsReply } from "../shared/replies.js" */
/** @typedef {{title: string, context?: string} & ReturnType<typeof catalogOptions>} Question */

const SKILLS = 20;

/** @param {Skill} skill */
function skillChip({ label, language, type, relation }) {
  const kind = type && type !== "skill" && h("small", {}, ` ${t(`type.${type}`)}`);
  const tone = relation === "essential" ? "chip required" : "chip";
  return h("li", { class: tone }, h("span", { lang: language }, label), kind);
}

/** Why a skill is listed: the likeliest occupations that need it. @param {Skill} skill */
function reasonFor({ because }) {
  const jobs = formatList(because.slice(0, 2).map(({ label }) => label));
  return jobs ? t("title.because", { jobs }) : t("title.inferred");
}

/**
 * The skills by how much they are needed. Those with the same reason stand together.
 * @param {Skill[]} skills
 */
function skillsCard(skills) {
  const groups = ["essential", "optional", "inferred"].map((relation) => {
    const own = skills.filter((skill) => skill.relation === relation);
    const lists = [...new Set(own.map(reasonFor))].flatMap((reason) => [
      h("p", { class: "hint" }, reason),
      h("ul", { class: "chips" }, own.filter((one) => reasonFor(one) === reason).map(skillChip)),
    ]);
    const heading = h("h3", {}, t(`relation.${relation}`));
    return own.length > 0 && h("div", { class: "group skills" }, heading, lists);
  });
  return card(t("title.skills"), groups);
}

/**
 * What to say of an uncertain answer: the other occupations that come close.
 * @param {Question} question
 * @param {CodedOccupation} found
 * @param {AbortSignal} signal
 */
async function doubt(question, found, signal) {
  const request = { ...question, one_per_occupation: true, top_k: 4 };
  /** @type {{matches: Match[]}} */
  const { matches } = await post("match-job-title", request, signal);
  const others = matches.flatMap(({ occupation }) =>
    occupation && occupation.id !== found.id ? [occupation.label] : []
  );
  if (!others.length) return null;
  return h(
    "div",
    { class: "doubt-note" },
    h("strong", {}, t("title.others")),
    h("ul", {}, others.slice(0, 3).map((label) => h("li", {}, label))),
    !question.context && h("p", {}, t("title.add_context")),
  );
}

/**
 * @param {Question} question
 * @param {Query} query
 * @param {CodedOccupation} found
 * @param {AbortSignal} signal
 */
async function occupationCard(question, query, found, signal) {
  const options = { catalog: question.catalog, language: question.target_language };
  const [details, note] = await Promise.all([
    get(occupationPath(found.id), options, signal),
    found.confidence < SURE && doubt(question, found, signal),
  ]);
  return h(
    "section",
    { class: "card hero" },
    h("p", { class: "eyebrow" }, t("fact.occupation")),
    h("div", { class: "row spread" }, h("h2", {}, found.label), confidenceBadge(found)),
    description(details, question.catalog),
    note,
    facts(codes(found)),
    facts([
      [t("fact.core"), query.core !== query.text && query.core],
      [t("fact.level"), query.level && t(`level.${query.level}`)],
      [t("fact.grade"), query.grade],
      [t("fact.language"), query.language !== language && languageName(query.language)],
    ]),
  );
}

/** The part's form and its answers. */
export function titlePart() {
  const title = textInput(t("title.placeholder"));
  const context = textInput(t("title.context_placeholder"));
  const box = titleBox(title, chosenCatalog, () => form.requestSubmit());
  const form = h(
    "form",
    { class: "card fields" },
    field("title", t("field.title"), box, { wide: true }),
    field("context", t("field.context"), context, { optional: true }),
    catalogField(),
    submitButton(t("title.action")),
  );
  const examples = ["1", "2", "3"].map((number) => {
    const text = t(`title.example${number}`);
    return /** @type {[string, () => void]} */ ([text, () => {
      title.value = text;
      title.focus({ preventScroll: true });
      form.requestSubmit();
    }]);
  });
  const answers = answersOf(
    form,
    invitation("title", t("title.empty"), examples),
    async (signal) => {
      /** @type {Question} */
      const question = {
        title: required(title, "title"),
        context: context.value.trim() || undefined,
        ...catalogOptions(),
      };
      /** @type {SkillsReply} */
      const reply = await post("predict-skills", { ...question, top_k: SKILLS }, signal);
      if (!reply.occupation) return emptyState("info", t("title.none", { title: question.title }));
      const occupation = await occupationCard(question, reply.query, reply.occupation, signal);
      const left = h("div", { class: "stack" }, occupation, similarTitles(question, reply.query));
      return h(
        "div",
        { class: "columns" },
        left,
        reply.skills.length > 0 && skillsCard(reply.skills),
      );
    },
  );
  return [form, answers];
}
