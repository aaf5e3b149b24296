/** Careers: from a job or some skills to the jobs that fit, and what is missing for one. */

import { post } from "../shared/api.js";
import { fill, h, moveFocus } from "../shared/dom.js";
import { Problem } from "../shared/problem.js";
import { formatList, language, t } from "../shared/words.js";
import {
  button,
  chips,
  emptyState,
  group,
  invitation,
  loadInto,
  meter,
  notice,
} from "../widgets/blocks.js";
import { titleBox } from "../widgets/combobox.js";
import { answersOf, field, submitButton, textInput } from "../widgets/form.js";
import { icon } from "../widgets/icons.js";

/** @import { SkillGap, SkillsReply, SuggestedOccupation } from "../shared/replies.js" */
/** @typedef {{from_title?: string, from_skills?: string}} Start */

const JOBS = 6;
// A job's most needed skills stand for it. Further down come those that every job has.
const SKILLS_OF_A_JOB = 12;
const CHIPS_ON_A_CARD = 6;

/** @param {string[]} texts */
function unrecognizedNote(texts) {
  return texts.length > 0 &&
    notice("info", t("careers.unrecognized", { skills: formatList(texts) }));
}

/**
 * @param {Start} start
 * @param {string} goal
 * @param {AbortSignal} signal
 */
async function gapView(start, goal, signal) {
  const request = { ...start, to_title: goal, target_language: language, top_k: 20 };
  /** @type {SkillGap} */
  const gap = await post("skill-gap", request, signal);
  const { shared_skills: shared, missing_skills: missing } = gap;
  const total = shared.length + missing.length;
  const from = gap.from_occupation?.label ?? t("careers.your_skills");
  const essential = missing.filter(({ relation }) => relation === "essential");
  return [
    unrecognizedNote(gap.unrecognized),
    h(
      "section",
      { class: "card hero gap" },
      h("p", { class: "eyebrow" }, t("careers.from", { job: from })),
      h("h2", {}, gap.to_occupation.label),
      h("p", { class: "description" }, t("careers.covered", { count: shared.length, total })),
      meter(shared.length / (total || 1)),
      group(t("careers.have"), chips(shared, "required")),
      group(t("careers.missing_essential"), chips(essential, "preferred")),
      group(t("careers.missing_other"), chips(missing.filter((one) => !essential.includes(one)))),
    ),
  ];
}

/**
 * @param {SuggestedOccupation} job
 * @param {() => void} onOpen
 */
function jobCard(job, onOpen) {
  const open = button([t("careers.open"), icon("next")], onOpen, "link");
  open.ariaLabel = `${t("careers.open")} ${job.label}`;
  return h(
    "section",
    { class: "card job" },
    h("h2", {}, job.label),
    h("p", { class: "hint" }, t("careers.matched", { count: job.matched_skills.length })),
    chips(job.matched_skills.slice(0, CHIPS_ON_A_CARD), "required"),
    open,
  );
}

/**
 * The occupations that need the given skills and those of the given job, apart from that job.
 * @param {Start} start
 * @param {AbortSignal} signal
 * @returns {Promise<{occupations: SuggestedOccupation[], unrecognized: string[]}>}
 */
async function jobsFor({ from_title: title, from_skills: typed }, signal) {
  const options = { target_language: language };
  /** @type {SkillsReply | undefined} */
  const current = title &&
    await post("predict-skills", { title, top_k: SKILLS_OF_A_JOB, ...options }, signal);
  if (current && !current.occupation) throw new Problem("no_job_title", "from_title");
  const own = typed?.split(/[,;，、；]/).map((text) => text.trim()).filter(Boolean) ?? [];
  const skills = [...own, ...current?.skills.map(({ label }) => label) ?? []];
  if (!skills.length) throw new Problem("no_start", "from_title");
  /** @type {{occupations: SuggestedOccupation[], unrecognized: string[]}} */
  const found = await post("suggest-occupations", { skills, top_k: JOBS + 1, ...options }, signal);
  const others = found.occupations.filter(({ id }) => id !== current?.occupation?.id);
  return { ...found, occupations: others.slice(0, JOBS) };
}

/**
 * The jobs that fit. Opening one shows its gap in the list's place.
 * @param {Start} start
 * @param {AbortSignal} signal
 */
async function jobsView(start, signal) {
  const { occupations, unrecognized } = await jobsFor(start, signal);
  const place = h("div", { class: "stack" });
  const cards = occupations.map((job, position) =>
    jobCard(job, () => {
      const gap = h("div", { class: "stack" });
      const back = button([icon("back"), t("careers.back")], () => {
        showList();
        moveFocus(cards[position]);
      }, "link");
      fill(place, back, gap);
      back.focus();
      loadInto(gap, () => gapView(start, job.label, signal));
    })
  );
  function showList() {
    const list = h("div", { class: "tiles" }, cards);
    const content = cards.length ? list : emptyState("info", t("careers.none"));
    fill(place, unrecognizedNote(unrecognized), content);
  }
  showList();
  return place;
}

/** The part's form and its answers. */
export function careersPart() {
  const job = textInput(t("careers.job_placeholder"));
  const skills = textInput(t("careers.skills_placeholder"));
  const goal = textInput();
  const anyCatalog = () => undefined;
  const form = h(
    "form",
    { class: "card fields" },
    field("from_title title", t("careers.job"), titleBox(job, anyCatalog)),
    field("from_skills skills", t("careers.skills"), skills, { wide: true }),
    field("to_title", t("careers.goal"), titleBox(goal, anyCatalog), { optional: true }),
    submitButton(t("careers.action")),
  );
  /** @param {string[]} values */
  function show(...values) {
    [job.value, skills.value, goal.value] = values;
    form.requestSubmit();
  }
  const [first, second] = [t("careers.example_job"), t("careers.example_goal")];
  const empty = invitation("careers", t("careers.empty"), [
    [first, () => show(first, "", "")],
    [t("careers.example_skills"), () => show("", t("careers.example_skills"), "")],
    [`${first} → ${second}`, () => show(first, "", second)],
  ]);
  const answers = answersOf(form, empty, async (signal) => {
    const start = {
      from_title: job.value.trim() || undefined,
      from_skills: skills.value.trim() || undefined,
    };
    if (!start.from_title && !start.from_skills) throw new Problem("no_start", "from_title");
    const wanted = goal.value.trim();
    return await (wanted ? gapView(start, wanted, signal) : jobsView(start, signal));
  });
  return [form, answers];
}
