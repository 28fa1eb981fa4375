// Search over SEARCH_INDEX, in the browser. It matches substrings, since Chinese has no spaces between words.
"use strict";

const MOST_RESULTS = 50;
const DIGITS = { 零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9 };
const POWERS = { 十: 10, 百: 100, 千: 1000 };
const NUMERAL = "[0-9零〇一二两三四五六七八九十百千]+";
const CHINESE_CITATION = new RegExp(`第?\\s*(${NUMERAL})\\s*条(?:之(${NUMERAL}))?(?:第${NUMERAL}[款项])*`, "g");
const BARE_NUMERAL = new RegExp(`^第?(${NUMERAL})(?:之(${NUMERAL}))?$`);

const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/[‐-―−]/g, "-").replaceAll("_", " ");

function arabic(numeral) {
  let total = 0;
  let digits = "";
  for (const char of numeral) {
    if (char in POWERS) {
      total += Number(digits || 1) * POWERS[char];
      digits = "";
    } else digits += DIGITS[char] ?? char;
  }
  return total + Number(digits);
}

const articleId = (_, number, inserted) => ` ${arabic(number)}${inserted ? `-${arabic(inserted)}` : ""} `;

// 第一百三十三条之一, "Art. 133-1" and "§133-1(2)" all give the word 133-1.
function wordsOf(query) {
  return fold(query)
    .trim()
    .replace(CHINESE_CITATION, articleId)
    .replace(BARE_NUMERAL, articleId)
    .replace(/(?:\b(?:articles?|arts?|sections?|sec)\.?|§+)\s*(?=\d)/g, " ")
    .replace(/(?<=\d)(?:\(\w+\))+/g, "")
    .split(/[\s,;、。"“”]+/)
    .filter(Boolean);
}

// Overlapping pairs of characters stand in for the words of a Chinese phrase that no page has whole.
function pieces(word) {
  const chars = [...word];
  return /\p{Script=Han}{3}/u.test(word) ? chars.slice(1).map((char, at) => chars[at] + char) : [word];
}

// A number is matched whole, so that 67 does not find 167.
const has = (text, word) =>
  /^\d+$/.test(word) ? new RegExp(`(?<!\\d)${word}(?!\\d)`).test(text) : text.includes(word);

function weight(page, word) {
  if (page.id === word || page.id === word.split(".")[0]) return 1000;
  if (page.id.startsWith(`${word}-`)) return 200;
  const names = page.names.filter((name) => has(name, word));
  if (names.length) return (has(page.title, word) ? 100 : 50) + (50 * word.length) / Math.min(...names.map((name) => name.length));
  if (has(page.id, word)) return 20;
  return Math.min(page.text.filter((line) => has(line, word)).length, 10);
}

function ranked(pages, words, least) {
  return pages
    .map((page) => {
      const weights = words.map((word) => weight(page, word)).filter(Boolean);
      const score = weights.reduce((sum, each) => sum + each, 0) * (page.entry.kind === "article" ? 2 : 1);
      return { page, matched: weights.length, score };
    })
    .filter((hit) => hit.matched >= least)
    .sort((a, b) => b.matched - a.matched || b.score - a.score)
    .map((hit) => hit.page);
}

function search(pages, query) {
  const words = wordsOf(query);
  if (!words.length) return { words, found: [], near: false };
  const found = ranked(pages, words, words.length);
  if (found.length) return { words, found, near: false };
  const parts = [...new Set(words.flatMap(pieces))];
  return { words: parts, found: ranked(pages, parts, Math.ceil(parts.length / 2)), near: true };
}

// Text is only ever appended as text, never parsed as HTML.
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function excerpt(page, query) {
  // A page found by its own number is best told by its first line.
  const words = query.filter((word) => word !== page.id);
  const count = (line) => words.filter((word) => has(line, word)).length;
  const best = page.text.reduce((found, line, at) => (count(line) > count(page.text[found]) ? at : found), 0);
  const [line, folded] = [page.entry.text[best] ?? "", page.text[best] ?? ""];
  const word = words.find((each) => folded.includes(each));
  // Folding can change a line's length, and then its places are not those of the original.
  if (!word || line.length !== folded.length) return [line.length > 160 ? `${line.slice(0, 160)}…` : line];
  const start = folded.indexOf(word);
  const end = start + word.length;
  const before = (start > 60 ? "…" : "") + line.slice(Math.max(start - 60, 0), start);
  const after = line.slice(end, end + 100) + (line.length > end + 100 ? "…" : "");
  return [before, element("mark", line.slice(start, end)), after];
}

function show(pages, query) {
  const { words, found, near } = search(pages, query);
  const status = document.getElementById("status");
  const key = !words.length ? "hint" : !found.length ? "none" : near ? "near" : found.length > MOST_RESULTS ? "first" : "found";
  status.textContent = status.dataset[key].replace("{0}", found.length).replace("{1}", MOST_RESULTS);
  const items = found.slice(0, MOST_RESULTS).map((page) => {
    const link = element("a", element("b", page.entry.label), " ", page.entry.title);
    link.href = page.entry.file;
    return element("li", link, element("p", ...excerpt(page, words)));
  });
  document.getElementById("results").replaceChildren(...items);
}

const pages = SEARCH_INDEX.map((entry) => ({
  entry,
  id: fold(entry.id),
  title: fold(entry.title),
  names: entry.names.map(fold),
  text: entry.text.map(fold),
}));
const input = document.getElementById("query");
input.value = new URLSearchParams(location.search).get("q") ?? "";
input.addEventListener("input", () => {
  show(pages, input.value);
  // So that going back from a result returns to this search.
  history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`);
});
input.focus();
show(pages, input.value);
