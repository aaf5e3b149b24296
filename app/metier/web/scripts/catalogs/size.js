/** A catalog's size in words. */

import { t } from "../shared/words.js";

/** Such as "12 titles, 3 occupations". @param {import("../shared/replies.js").Counts} counts */
export function sizeOf(counts) {
  const kinds = /** @type {const} */ (["occupations", "titles", "skills"]);
  return kinds.filter((kind) => counts[kind])
    .map((kind) => t(`count.${kind}`, { count: counts[kind] }).replace(" ", "\xa0")).join(", ");
}
