// The catalogue is loaded before any module that imports this one runs.

import { h } from "./dom.js";
import { pref, setPref } from "./prefs.js";

/** @typedef {Record<string, string | number>} Params */

/** @type {Record<string, string>} */
const LANGUAGES = { en: "English", ko: "한국어", ja: "日本語", zh: "简体中文", hi: "हिन्दी" };
const PLACE = /\{(\w+)\}(이\(가\)|은\(는\)|을\(를\)|과\(와\)|\(으\)로)?/g;

export const language =
  [pref("language", ""), ...navigator.languages]
    .map((wish) => wish.toLowerCase().split("-")[0])
    .find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

const plurals = new Intl.PluralRules(language);
/** @type {Record<string, string | string[]>} */
const messages = {};
await loadMessages();
document.documentElement.lang = language === "zh" ? "zh-Hans" : language;

/**
 * @param {string} text a whole English sentence, written out, with {named} places
 * @param {Params} [params]
 */
export function t(text, params = {}) {
  const found = messages[text];
  return format(typeof found === "string" && found ? found : text, params);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n fills {n}
 * @param {Params} [params]
 */
export function tn(one, many, n, params = {}) {
  const found = messages[one];
  const forms = Array.isArray(found) ? found : [one, many];
  const form = forms[plurals.select(n) === "one" ? 0 : forms.length - 1];
  return format(form, { n: n.toLocaleString(language), ...params });
}

/**
 * "Ada, Bo, Cy", with the language's own commas.
 * @param {string[]} items
 */
export function listed(items) {
  return items.join(language === "ja" || language === "zh" ? "、" : ", ");
}

/** A choice of language that is remembered, and reloads the page in it. */
export function languageSwitch() {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name),
  );
  const select = h("select", { "aria-label": t("Language") }, options);
  select.addEventListener("change", () => {
    setPref("language", select.value);
    location.reload();
  });
  return select;
}

/** @param {string} [part] of the catalogue, which only one folder needs */
export async function loadMessages(part) {
  if (language === "en") return;
  try {
    const response = await fetch(`/locales/${language}${part ? `/${part}` : ""}.json`);
    Object.assign(messages, (await response.json()).messages);
  } catch {
    // English is better than no page.
  }
}

/**
 * @param {string} template translated already
 * @param {Params} params
 */
export function format(template, params) {
  return template.replace(PLACE, (place, name, pair) => {
    if (!Object.hasOwn(params, name)) return place;
    const value = String(params[name]);
    return pair ? value + particle(value, pair) : value;
  });
}

/**
 * The Korean particle that suits a word, or both forms where its sound is not known.
 * @param {string} word
 * @param {string} pair
 */
function particle(word, pair) {
  const sound = lastSound(word);
  if (!sound) return pair;
  if (pair === "(으)로") return sound === "consonant" ? "으로" : "로";
  return sound === "vowel" ? pair[2] : pair[0];
}

/**
 * Exact for Hangul and digits, and a good guess for Latin letters and kana.
 * @param {string} word
 */
function lastSound(word) {
  const said = word
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
  if (/[가-힣]$/.test(said)) {
    const final = (said.charCodeAt(said.length - 1) - 0xac00) % 28;
    return { 0: "vowel", 8: "rieul" }[final] ?? "consonant";
  }
  if (/[l178]$/.test(said)) return "rieul";
  if (/(m|n|ng|ck|[aeiou](b|p|k|t|tt)|[036んン])$/.test(said)) return "consonant";
  return /[a-z0-9ぁ-ヿ]$/.test(said) ? "vowel" : null;
}
