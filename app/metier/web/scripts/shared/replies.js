/** The API's replies, as far as the page reads them. metier/schemas describes each field. */

/** @typedef {{code: string, detail: string, field: string | null}} Notice */
/** @typedef {{id: string, label: string}} Named */
/** @typedef {{start: number, end: number, text: string}} Span In code points. */

/**
 * @typedef {object} Occupation
 * @property {string} id
 * @property {string} label
 * @property {string | null} isco08
 * @property {Record<"onet_soc" | "soc2018" | "kldb2010", string | null>} codes
 * @property {Record<string, unknown> | null} metadata
 */
/** @typedef {Occupation & {confidence: number, corrected: boolean}} CodedOccupation */
/** @typedef {Occupation & {matched_skills: LinkedSkill[]}} SuggestedOccupation */
/**
 * @typedef {object} Details
 * @property {string | null} description
 * @property {{label: string}[]} isco_groups
 * @property {{title: string, language: string}[]} titles
 * @property {LinkedSkill[]} skills
 */

/**
 * @typedef {object} Query
 * @property {string} text
 * @property {string} core
 * @property {string} language
 * @property {string | null} level
 * @property {string | null} grade
 * @property {boolean} corrected
 */
/** @typedef {{id: string, title: string, language: string, occupation: Named | null}} Completion */
/** @typedef {Completion & {score: number}} Match */

/** @typedef {Named & {language: string, type: string | null}} SkillName */
/** @typedef {SkillName & {relation: string}} LinkedSkill */
/** @typedef {LinkedSkill & {because: Named[]}} Skill */
/** @typedef {SkillName & {spans: Span[], requirement: string | null}} MentionedSkill */
/** @typedef {{query: Query, occupation: CodedOccupation | null, skills: Skill[]}} SkillsReply */
/**
 * @typedef {object} SkillGap
 * @property {CodedOccupation | null} from_occupation
 * @property {CodedOccupation} to_occupation
 * @property {Skill[]} shared_skills
 * @property {Skill[]} missing_skills
 * @property {string[]} unrecognized
 */

/** @typedef {{label: string, probabilities: Record<string, number>, warnings: Notice[]}} AdClass */
/**
 * @typedef {object} Analysis
 * @property {string | null} title
 * @property {string} language
 * @property {string | null} level
 * @property {AdClass | null} classification
 * @property {CodedOccupation | null} occupation
 * @property {MentionedSkill[]} mentioned_skills
 * @property {Skill[]} implied_skills
 * @property {Span[]} other_phrases
 * @property {{kind: string, start: number, end: number}[]} sections
 * @property {Notice[]} warnings
 */

/**
 * @typedef {object} Preview
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {number | null} header_row
 * @property {string[]} headings
 * @property {string[][]} rows
 */
/**
 * @typedef {object} Job
 * @property {string} id
 * @property {"queued" | "running" | "done" | "failed"} state
 * @property {string} task
 * @property {string | null} catalog
 * @property {number} rows_done
 * @property {number | null} rows
 * @property {string[]} notes
 * @property {Notice | null} error
 */
/**
 * @typedef {object} JobRow
 * @property {number} row
 * @property {string} title
 * @property {string | null} context
 * @property {number} count
 * @property {Named | null} occupation
 * @property {boolean} corrected
 * @property {string | null} label
 * @property {number | null} confidence
 * @property {string | null} error
 * @property {Named[]} runners_up
 * @property {Record<string, unknown>} results
 */
/** @typedef {{value: string | null, label: string | null, rows: number}} RowCount */
/**
 * @typedef {object} JobSummary
 * @property {number} rows
 * @property {number} to_review
 * @property {number} failed
 * @property {RowCount[]} occupations
 * @property {RowCount[]} classes
 * @property {Record<string, RowCount[]>} role_columns
 */
/** @typedef {{rows: JobRow[], total: number, summary: JobSummary}} JobRows */

/** @typedef {{titles: number, occupations: number, skills: number}} Counts */
/**
 * @typedef {object} CatalogInfo
 * @property {string} name
 * @property {string} version
 * @property {string[]} languages
 * @property {Counts} counts
 * @property {Notice | null} error
 */
/** @typedef {{version: string, current: boolean, saved_at: string | null, counts: Counts}} Version */
/**
 * @typedef {object} Correction
 * @property {string} title
 * @property {string | null} context
 * @property {string | null} occupation_id
 * @property {string | null} occupation_label
 * @property {boolean} missing
 */
/** @typedef {{default_catalog: string, catalogs: CatalogInfo[], limits: Record<string, number>}} Info */

export {};
