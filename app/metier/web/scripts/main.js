/** The page's frame, and which of its five parts is shown. */

import { adPart } from "./ad/part.js";
import { careersPart } from "./careers/part.js";
import { catalogsPart } from "./catalogs/part.js";
import { changeKey, hasKey, keyEvents } from "./shared/api.js";
import { refreshCatalogs } from "./shared/catalogs.js";
import { h, liveRegion, moveFocus } from "./shared/dom.js";
import { language, languages, switchLanguage, t } from "./shared/words.js";
import { sheetPart } from "./sheet/part.js";
import { titlePart } from "./title/part.js";
import { button } from "./widgets/blocks.js";
import { setOptions } from "./widgets/form.js";
import { icon } from "./widgets/icons.js";

const BUILDERS = {
  title: titlePart,
  ad: adPart,
  sheet: sheetPart,
  catalogs: catalogsPart,
  careers: careersPart,
};
const NAMES = /** @type {(keyof typeof BUILDERS)[]} */ (Object.keys(BUILDERS));

const parts = NAMES.map((name) => {
  const heading = h("h1", {}, t(`${name}.heading`));
  const intro = h("div", { class: "intro" }, heading, h("p", {}, t(`${name}.lead`)));
  return {
    name,
    heading,
    link: h("a", { href: `#${name}` }, icon(name), t(`${name}.name`)),
    element: h("div", { class: "stack", "data-part": name, hidden: true }, intro),
    isBuilt: false,
  };
});

/** Shows the part that the address names. The others keep what was typed in them. */
function showPart() {
  const shown = parts.find(({ name }) => location.hash === `#${name}`) ?? parts[0];
  if (!shown.isBuilt) shown.element.append(...BUILDERS[shown.name]());
  shown.isBuilt = true;
  for (const part of parts) {
    part.element.hidden = part !== shown;
    part.link.ariaCurrent = part === shown ? "page" : null;
  }
  document.title = `${t(`${shown.name}.name`)} · Metier`;
  return shown;
}

function header() {
  const choice = h("select", { "aria-label": t("frame.language") });
  setOptions(choice, Object.entries(languages), language);
  choice.addEventListener("change", () => switchLanguage(choice.value));
  const key = button([icon("key"), t("key.label")], () => changeKey(false), "button small");
  key.hidden = !hasKey();
  keyEvents.addEventListener("needed", () => key.hidden = false);
  return h(
    "header",
    {},
    button(t("frame.skip"), () => moveFocus(showPart().heading), "button skip"),
    h("span", { class: "brand" }, h("img", { src: "ui/icon.svg", alt: "" }), "Metier"),
    h("nav", { "aria-label": t("frame.parts") }, parts.map(({ link }) => link)),
    h("div", { class: "row" }, key, choice),
  );
}

/** Without the catalogs, the default one answers. A part that needs the server says what failed. */
function learnCatalogs() {
  refreshCatalogs().catch(() => {});
}

document.documentElement.lang = language;
document.body.append(
  header(),
  h("main", {}, parts.map(({ element }) => element), liveRegion),
  h("footer", {}, h("p", {}, t("frame.promise")), h("a", { href: "docs" }, t("frame.api"))),
);
addEventListener("hashchange", () => {
  moveFocus(showPart().heading);
  scrollTo({ top: 0, behavior: "instant" });
});
keyEvents.addEventListener("changed", learnCatalogs);
showPart();
learnCatalogs();
