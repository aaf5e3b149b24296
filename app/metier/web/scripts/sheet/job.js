/** A sheet's job on the server. The tab remembers it, so that a reload loses nothing. */

import { get, post, send } from "../shared/api.js";
import { Problem } from "../shared/problem.js";
import { recall, remember } from "../shared/storage.js";

/** @import { Job, JobRows } from "../shared/replies.js" */

const POLL_MS = 600;
// A large sheet takes minutes, and must outlast a short gap in the network.
const MOST_FAILED_POLLS = 10;

/** One uploaded file and its results. Running it again gives it a new id. */
export class SheetJob {
  /**
   * @param {string} id
   * @param {string} fileName
   */
  constructor(id, fileName) {
    this.id = id;
    this.fileName = fileName;
    this.#remember();
  }

  /**
   * @param {FormData} form
   * @param {string} fileName
   */
  static async start(form, fileName) {
    const response = await send("POST", "enrich", {
      body: form,
      headers: { Prefer: "respond-async" },
    });
    return new SheetJob((await response.json()).id, fileName);
  }

  /** The job that this tab had before it was reloaded, if any. */
  static resume() {
    const id = recall("sessionStorage", "job");
    return id ? new SheetJob(id, recall("sessionStorage", "job-file")) : null;
  }

  #remember() {
    remember("sessionStorage", "job", this.id);
    remember("sessionStorage", "job-file", this.fileName);
  }

  /**
   * Waits for the end. A failure is thrown.
   * @param {(job: Job) => void} onProgress
   * @param {AbortSignal} signal
   * @returns {Promise<Job>}
   */
  async finished(onProgress, signal) {
    for (let failures = 0;;) {
      /** @type {Job | null} */
      const job = await get(`jobs/${this.id}`, {}, signal).catch((error) => {
        if (error.code === "unreachable" && ++failures < MOST_FAILED_POLLS) return null;
        throw error;
      });
      if (job?.error) throw new Problem(job.error.code, job.error.field, job.error.detail);
      if (job?.state === "done") return job;
      if (job) {
        failures = 0;
        onProgress(job);
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /**
   * One page of results, the least certain first.
   * @param {import("../shared/api.js").Query} query
   * @returns {Promise<JobRows>}
   */
  rows(query) {
    return get(`jobs/${this.id}/rows`, { order: "uncertain", ...query });
  }

  /** Whether the catalog, or one of its corrections, has changed since the results were made. */
  async isOutdated() {
    const used = (await this.rows({ limit: 1 })).rows[0]?.results.catalog;
    if (typeof used !== "string") return false;
    const [name, version] = used.split("@");
    const now = await get(`catalogs/${name}`).catch((error) => {
      if (error.code === "unknown_catalog") return { version };
      throw error;
    });
    return now.version !== version;
  }

  /** Starts it again with the corrections as they are now. */
  async runAgain() {
    const { id } = await post(`jobs/${this.id}/rerun`, {});
    this.remove();
    this.id = id;
    this.#remember();
  }

  /** Saves the result in the browser's downloads. A plain link could not send the key. */
  async download() {
    const response = await send("GET", `jobs/${this.id}/result`);
    const disposition = response.headers.get("Content-Disposition") ?? "";
    const name = /filename\*=UTF-8''(.+)/.exec(disposition) ?? /filename="(.+)"/.exec(disposition);
    const link = document.createElement("a");
    link.download = name ? decodeURIComponent(name[1]) : this.fileName;
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** Stops the job and removes its files. If that fails, they expire by themselves. */
  remove() {
    remember("sessionStorage", "job", "");
    send("DELETE", `jobs/${this.id}`).catch(() => {});
  }
}
