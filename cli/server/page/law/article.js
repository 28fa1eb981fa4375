// One article: its versions, its rule and terms in words, and its source.

import { button, fold, h } from "../dom.js";
import { go } from "../navigation.js";
import { format, t } from "../words.js";
import { setDraft } from "./playground.js";

const outline = (lines, less = 0) =>
  h(
    "ul",
    { class: "outline" },
    lines.map(({ depth, text }) => h("li", { class: depth === 0 && "top", style: { "--depth": depth - less } }, text)),
  );

function terms(lines) {
  const starts = lines.flatMap((line, place) => (line.depth === 0 ? [place] : []));
  return starts.map((start, place) =>
    fold(`term:${lines[start].text}`, lines[start].text, null, outline(lines.slice(start + 1, starts[place + 1]), 1)),
  );
}

function period({ in_force_from: from, repealed_on: until }) {
  return (
    [from && t("law.from", from), until && t("law.until", until)].filter(Boolean).join(t("clauses")) || t("law.always")
  );
}

function dayWithin({ in_force_from: from, repealed_on: until }) {
  return from ?? new Date(Date.parse(until) - 86_400_000).toISOString().slice(0, 10);
}

export function article(text, pack, onDay) {
  const version = (one) => {
    const isShown = one.in_force_from === text.version.in_force_from;
    return button(period(one), () => isShown || onDay(dayWithin(one)), {
      "aria-pressed": String(isShown),
      "data-key": `${text.id}:${period(one)}`,
    });
  };
  const tryOut = () => (setDraft(text.written), go("playground"));
  const sources = text.version.sources ?? [];
  return h(
    "article",
    null,
    h("h2", null, `${format(pack.article, text.id)} ${text.title}`),
    text.summary && h("p", { class: "lead" }, text.summary),
    h("div", { "class": "row versions", "role": "group", "aria-label": t("law.versions") }, text.versions.map(version)),
    text.rule.length > 0 && [h("h3", null, t("law.rule")), outline(text.rule)],
    text.terms.length > 0 && [h("h3", null, t("law.terms")), terms(text.terms)],
    h("h3", null, t("law.source")),
    h(
      "p",
      { class: "soft" },
      t("law.source.hint"),
      sources.length > 0 && ` ${t("law.pins", sources.join(t("clauses")))}`,
    ),
    fold(`source:${text.id}`, t("law.written"), null, h("pre", { tabindex: 0 }, text.written)),
    button(t("law.try"), tryOut),
  );
}
