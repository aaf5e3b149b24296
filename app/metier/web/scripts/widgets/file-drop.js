/** Takes a file that is dropped or chosen. */

import { maxUploadBytes } from "../shared/catalogs.js";
import { h, newId } from "../shared/dom.js";
import { Problem, wasCancelled } from "../shared/problem.js";
import { t } from "../shared/words.js";
import { clearErrors, showError } from "./form.js";
import { icon } from "./icons.js";

export const TABLE_FILES = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt,.json,.jsonl,.parquet";

/**
 * A field for a file. Whatever `onFile` throws is shown under it.
 * @param {{label: string, hint: string, accept: string, target?: HTMLElement}} options `target` is
 *   a larger area on which the file may be dropped.
 * @param {(file: File) => Promise<void>} onFile
 */
export function fileDrop({ label, hint, accept, target }, onFile) {
  const error = h("p", { class: "field-error", id: newId(), role: "alert" });
  const input = h("input", { type: "file", class: "unseen", accept, "aria-describedby": error.id });
  const text = h("span", {}, h("strong", {}, label), " ", h("span", { class: "hint" }, hint));
  const zone = h("label", { class: "drop" }, input, icon("upload"), text);
  const element = h("div", {}, h("div", { class: "field", "data-field": "file" }, zone, error));

  /** @param {FileList | null | undefined} files */
  async function take(files) {
    if (!files?.length) return;
    const [file, second] = files;
    input.value = ""; // The same file may be chosen again, after it was mended.
    clearErrors(element);
    zone.classList.add("busy");
    try {
      if (second) throw new Problem("several_files");
      if (file.size > maxUploadBytes()) throw new Problem("too_large");
      // A copy, since the browser cannot read a file again once it has been saved anew.
      const content = await file.arrayBuffer().catch(() => {
        throw new Problem("unreadable_file");
      });
      await onFile(new File([content], file.name));
    } catch (failure) {
      if (wasCancelled(failure)) return;
      if (failure instanceof Problem) failure.field = "file";
      showError(element, failure);
    }
    zone.classList.remove("busy");
  }

  input.addEventListener("change", () => take(input.files));
  const area = target ?? zone;
  area.addEventListener("dragover", (event) => zone.classList.toggle("over", holdsFiles(event)));
  area.addEventListener("dragleave", () => zone.classList.remove("over"));
  area.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    take(event.dataTransfer?.files);
  });
  zone.dataset.busy = t("common.reading");
  return element;
}

/** @param {DragEvent} event */
function holdsFiles(event) {
  return Boolean(event.dataTransfer?.types.includes("Files"));
}

// The browser would leave the page to show a dropped file, even one that misses its field.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(name, (event) => holdsFiles(event) && event.preventDefault());
}
