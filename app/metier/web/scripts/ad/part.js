/** An ad: pasted, or read from a file. */

import { latestOnly, post, upload } from "../shared/api.js";
import { catalogField, catalogOptions } from "../shared/catalogs.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { invitation } from "../widgets/blocks.js";
import { fileDrop } from "../widgets/file-drop.js";
import { answersOf, field, required, submitButton, textInput } from "../widgets/form.js";
import { analysisView } from "./analysis.js";

const AD_FILES = ".txt,.md,.html,.htm,.docx,.pdf";
// A web page's source, as opposed to an ad that mentions a tag.
const SOURCE = /^<(!doctype|html|body|div|section|article|p|h[1-6])[\s>][^]*>$/i;

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<{text: string, title: string | null}>}
 */
function readDocument(file, signal) {
  return post("read-document", upload(file), signal);
}

/** The part's form and its answers. */
export function adPart() {
  const text = h("textarea", { rows: 7, placeholder: t("ad.placeholder") });
  const title = textInput();
  const form = h("form", { class: "card ad-form" });
  const nextSignal = latestOnly();
  // A headline that came with a file must not outlive that file's text.
  let fileTitle = "";

  /** @param {{text: string, title?: string | null}} ad */
  function show(ad) {
    text.value = ad.text;
    title.value = fileTitle = ad.title ?? "";
    form.requestSubmit();
  }

  text.addEventListener("input", () => {
    if (title.value === fileTitle && !text.value.includes(fileTitle)) title.value = "";
  });
  const options = { label: t("ad.drop"), hint: t("ad.formats"), accept: AD_FILES, target: form };
  form.append(
    field("text", t("field.ad"), text),
    h(
      "div",
      { class: "stack tight" },
      fileDrop(options, async (file) => show(await readDocument(file, nextSignal()))),
      field("title", t("field.title"), title, { optional: true }),
      catalogField(),
      submitButton(t("ad.action")),
    ),
  );
  const empty = invitation("ad", t("ad.empty"), [
    [t("ad.example1"), () => show({ text: t("ad.example1_text") })],
    [t("ad.example2"), () => show({ text: t("ad.example2_text") })],
  ]);
  const answers = answersOf(form, empty, async (signal) => {
    let ad = { text: required(text, "text"), title: title.value.trim() || null };
    if (SOURCE.test(ad.text)) {
      const page = await readDocument(new File([ad.text], "ad.html"), signal);
      ad = { text: page.text, title: ad.title ?? page.title };
    }
    const request = { ...ad, ...catalogOptions(), top_k: 10 };
    return analysisView(ad.text, await post("analyze-ad", request, signal));
  });
  return [form, answers];
}
