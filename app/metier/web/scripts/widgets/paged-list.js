/** A list that grows by a page at a time. */

import { fill, h, moveFocus } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, loadInto } from "./blocks.js";

/** The items that one page has. */
export const PAGE_SIZE = 10;

/**
 * @param {HTMLElement} list The empty list.
 * @param {HTMLElement} empty What stands in its place if there are no items.
 * @param {(offset: number) => Promise<{items: HTMLElement[], total: number}>} loadPage
 */
export function pagedList(list, empty, loadPage) {
  const end = h("div");
  const element = h("div", { class: "stack tight" }, list, end);
  function loadMore() {
    loadInto(end, async () => {
      const offset = list.childElementCount;
      const { items, total } = await loadPage(offset);
      list.append(...items);
      if (!total) fill(element, empty);
      if (offset && items.length) moveFocus(items[0]);
      const count = total - list.childElementCount;
      end.hidden = count <= 0;
      return button(t("common.more", { count }), loadMore, "button small");
    });
  }
  loadMore();
  return element;
}

/**
 * Pages through items that are all at hand.
 * @template Item
 * @param {Item[]} all
 * @param {(item: Item) => HTMLElement} show
 */
export function pagesOf(all, show) {
  return (/** @type {number} */ offset) =>
    Promise.resolve({ items: all.slice(offset, offset + PAGE_SIZE).map(show), total: all.length });
}
