/** An ad's text with its skills highlighted, and the parts in which none are sought dimmed. */

import { h } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @import { Analysis, MentionedSkill } from "../shared/replies.js" */

/** The ways to highlight a skill. Where two overlap, the earlier one shows. */
export const TONES = ["required", "preferred", "mentioned"];
const IGNORED = new Set(["benefits", "employer", "application", "page"]);

/** @param {MentionedSkill} skill */
export function toneOf(skill) {
  return skill.requirement ?? "mentioned";
}

/**
 * @param {string} text The ad as it was sent.
 * @param {Analysis} analysis
 * @returns {{element: HTMLElement, marks: Map<MentionedSkill, HTMLElement>}} With each skill's
 *   first highlight.
 */
export function markedText(text, { mentioned_skills, sections = [], language }) {
  // The API counts code points. A string's own positions would count an emoji twice.
  const characters = [...text];
  const spans = mentioned_skills.flatMap((skill) =>
    skill.spans.map((span) => ({ ...span, skill }))
  );
  const edges = [...spans, ...sections].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges, characters.length])].sort((a, b) => a - b);
  const element = h("div", { class: "ad-text", lang: language });
  const marks = new Map();

  for (const [position, start] of cuts.slice(0, -1).entries()) {
    const piece = characters.slice(start, cuts[position + 1]).join("");
    /** @param {{start: number, end: number}} range */
    const holds = (range) => range.start <= start && start < range.end;
    const skills = spans.filter(holds).map(({ skill }) => skill);
    const kind = sections.find(holds)?.kind ?? "";
    if (skills.length) {
      const tone = TONES.find((one) => skills.some((skill) => toneOf(skill) === one));
      const names = skills.map(({ label }) => label).join(", ");
      const mark = h(
        "mark",
        { class: tone, title: `${names} (${t(`requirement.${tone}`)})` },
        piece,
      );
      for (const skill of skills) if (!marks.has(skill)) marks.set(skill, mark);
      element.append(mark);
    } else if (IGNORED.has(kind)) {
      element.append(h("span", { class: "ignored", title: t(`section.${kind}`) }, piece));
    } else {
      element.append(kind === "title" ? h("strong", {}, piece) : piece);
    }
  }
  return { element, marks };
}
