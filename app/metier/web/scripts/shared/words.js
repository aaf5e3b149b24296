/** The page's own words, from words/<language>.json. English stands in for any that one lacks. */

import { recall, remember } from "./storage.js";

/** @typedef {Record<string, string | Record<string, string>>} Words An object has plural forms. */

/** @param {string} name */
async function load(name) {
  return await (await fetch(new URL(`../../words/${name}.json`, import.meta.url))).json();
}

/** @type {Record<string, string>} Each language's own name, by its code. */
export const languages = await load("languages");

const wishes = [
  new URLSearchParams(location.search).get("lang") ?? "",
  recall("localStorage", "language"),
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];

/** The page's language: the address's, the one chosen last, the browser's, or English. */
export const language = wishes.find((code) => Object.hasOwn(languages, code)) ?? "en";

/** @type {Words} */
const words = Object.assign({}, ...await Promise.all([...new Set(["en", language])].map(load)));

/** Opens the page again in another language. @param {string} code */
export function switchLanguage(code) {
  remember("localStorage", "language", code);
  location.search = `lang=${code}`;
}

/** @param {string} key */
export function hasWords(key) {
  return Object.hasOwn(words, key);
}

/**
 * The words under a key, with each `{name}` filled in. `count` chooses the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const entry = words[key] ?? key;
  const text = typeof entry === "string"
    ? entry
    : entry[new Intl.PluralRules(language).select(Number(values.count))] ?? entry.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** @param {number} value */
export function formatNumber(value) {
  return value.toLocaleString(language);
}

/** @param {number} share From 0 to 1. */
export function formatPercent(share) {
  return share.toLocaleString(language, { style: "percent" });
}

/** @param {string} time In ISO 8601. */
export function formatTime(time) {
  return new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string[]} items */
export function formatList(items) {
  return new Intl.ListFormat(language).format(items);
}

/** A language's name in the page's language. @param {string} code */
export function languageName(code) {
  try {
    return new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code;
  } catch {
    return code; // A user's catalog may have any code.
  }
}
