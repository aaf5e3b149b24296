/** A catalog's earlier versions, and making one current again. */

import { get, send } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { formatTime, t } from "../shared/words.js";
import { confirmLoss } from "../widgets/dialog.js";
import { onSubmit } from "../widgets/form.js";
import { sizeOf } from "./size.js";

/** @import { Version } from "../shared/replies.js" */
/** @import { Reload } from "./part.js" */

/**
 * @param {string} name
 * @param {Reload} reload
 */
export async function versionsView(name, reload) {
  /** @type {{versions: Version[]}} */
  const { versions } = await get(`catalogs/${name}/versions`);
  const now = versions.find(({ current }) => current);

  /** @param {Version} one */
  function versionItem(one) {
    const time = one.saved_at ? formatTime(one.saved_at) : one.version;
    const text = h("div", {}, h("p", {}, time), h("p", { class: "hint" }, sizeOf(one.counts)));
    const action = one.current
      ? h("span", { class: "badge good" }, t("versions.current"))
      : h("button", { class: "button small" }, t("versions.restore"));
    const form = h(
      "form",
      { class: "stack tight" },
      h("div", { class: "row spread" }, text, action),
    );
    onSubmit(form, async () => {
      const losses = [
        Boolean(now) && t("versions.restore_loses", { now: now ? sizeOf(now.counts) : "" }),
        t("versions.restore_brings", { time, then: sizeOf(one.counts) }),
        t("catalogs.replace_keeps"),
      ];
      if (
        !await confirmLoss(t("versions.restore_heading", { name }), t("versions.restore"), losses)
      ) return;
      /** @type {Record<string, string>} */
      const headers = now ? { "If-Match": `"${now.version}"` } : {};
      await send("POST", `catalogs/${name}/restore`, { body: { version: one.version }, headers });
      reload(name, t("versions.restored", { name, time }));
    });
    return h("li", {}, form);
  }

  return [
    h("p", { class: "hint" }, t("versions.hint")),
    h("ul", { class: "entries" }, versions.map(versionItem)),
  ];
}
