/** Calls the public HTTP API, and asks for a key where the server needs one. */

import { askForKey } from "../widgets/key-prompt.js";
import { Problem } from "./problem.js";
import { recall, remember } from "./storage.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */
/**
 * @typedef {object} Options
 * @property {Query} [query] Empty values are left out.
 * @property {object} [body] A `FormData`, or what is to be sent as JSON.
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 */

// The page is at <prefix>/ui, so the API is in the page's folder.
const ROOT = new URL(".", location.origin + location.pathname);
// What a proxy's own error page means.
const PROXY_CODES = new Map([[401, "unauthorized"], [413, "too_large"], [429, "overloaded"]]);

// A key lasts as long as the browser's tab.
let key = recall("sessionStorage", "key");
/** @type {Promise<boolean> | null} Requests that are refused together share one prompt. */
let prompt = null;

/** Fires `needed` when the server asks for a key, and `changed` when the user has given one. */
export const keyEvents = new EventTarget();

/** Whether the user has given a key. */
export function hasKey() {
  return Boolean(key);
}

/**
 * Asks for a key, and resolves to whether one was given.
 * @param {boolean} wasRefused Whether to say that the last one was wrong.
 */
export function changeKey(wasRefused) {
  prompt ??= askForKey(wasRefused).then((given) => {
    prompt = null;
    if (given === null) return false;
    remember("sessionStorage", "key", key = given);
    keyEvents.dispatchEvent(new Event("changed"));
    return true;
  });
  return prompt;
}

/** @param {Response} response */
async function problemOf(response) {
  const body = await response.json().catch(() => null);
  if (body?.code) return new Problem(body.code, body.field, body.detail);
  return new Problem(PROXY_CODES.get(response.status) ?? "unreachable");
}

/**
 * Sends a request. A refusal is thrown as a `Problem`.
 * @param {string} method
 * @param {string} path Without a leading slash.
 * @param {Options} [options]
 * @returns {Promise<Response>}
 */
export async function send(method, path, options = {}) {
  const { query = {}, body, signal } = options;
  const url = new URL(path, ROOT);
  for (const [name, value] of Object.entries(query)) {
    if ((value ?? "") !== "") url.searchParams.set(name, String(value));
  }
  const sentKey = key, headers = new Headers(options.headers);
  if (sentKey) headers.set("Authorization", `Bearer ${sentKey}`);
  if (body && !(body instanceof FormData)) headers.set("Content-Type", "application/json");
  const content = body instanceof FormData ? body : JSON.stringify(body);
  const response = await fetch(url, { method, headers, signal, body: content }).catch((error) => {
    throw signal?.aborted ? error : new Problem("unreachable");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    keyEvents.dispatchEvent(new Event("needed"));
    if (key !== sentKey || await changeKey(Boolean(sentKey))) return send(method, path, options);
  }
  throw await problemOf(response);
}

/**
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal]
 */
export async function get(path, query, signal) {
  return await (await send("GET", path, { query, signal })).json();
}

/**
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export async function post(path, body, signal) {
  return await (await send("POST", path, { body, signal })).json();
}

/**
 * A form with a file. Empty fields are left out, and a list repeats its field.
 * @param {File} file
 * @param {Record<string, string | string[] | null | undefined>} [fields]
 */
export function upload(file, fields = {}) {
  const form = new FormData();
  form.set("file", file);
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value) form.append(name, value);
  }
  return form;
}

/**
 * Gives a signal for each new request, and cancels the one before, whose answer is out of date.
 * @returns {() => AbortSignal}
 */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
