// The page's own words. Those of the law and of a ruling come from the server.

import { settings } from "./storage.js";
import en from "./words/en.js";
import zh from "./words/zh.js";

const WORDS = { en, zh };
const saved = settings.get("language");

export let language = saved in WORDS ? saved : navigator.language.startsWith("zh") ? "zh" : "en";

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  settings.set("language", language);
}

export const format = (template, ...values) => template.replace(/\{(\d)\}/g, (_, place) => values[place]);
export const knows = (key) => key in WORDS[language];
export const t = (key, ...values) => format(WORDS[language][key], ...values);

const two = (number) => String(number).padStart(2, "0");
export const day = (time) => `${time.getFullYear()}-${two(time.getMonth() + 1)}-${two(time.getDate())}`;

export function moment(written) {
  const time = new Date(written);
  return `${day(time)} ${two(time.getHours())}:${two(time.getMinutes())}`;
}
