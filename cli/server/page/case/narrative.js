// The narrative, with each fact's quote marked. Quotes are found here, so every offset is one of JavaScript's own.

import { empty, h } from "../dom.js";
import { t } from "../words.js";

// Where the quotes of several sides overlap, the first of these colours the words.
const SIDES = ["defence", "prosecution", "court", "record"];
const MOST_REPEATS = 200;

function occurrences(text, quote) {
  const found = [];
  for (
    let at = text.indexOf(quote);
    at >= 0 && found.length < MOST_REPEATS;
    at = text.indexOf(quote, at + quote.length)
  ) {
    found.push(at);
  }
  return found;
}

/** Words that recur are marked where no other act has them, and nearest to their own act's other quotes. */
function placed(text, facts) {
  const quoted = facts.filter((fact) => fact.quote).map((fact) => ({ fact, starts: occurrences(text, fact.quote) }));
  const stretches = [];
  for (const { fact, starts } of quoted.sort((a, b) => (a.starts.length > 1) - (b.starts.length > 1))) {
    const own = stretches.filter((other) => other.fact.act === fact.act);
    const rivals = stretches.filter(
      (other) => fact.act && other.fact.act !== fact.act && other.fact.action === fact.action,
    );
    const free = starts.filter((start) => !rivals.some((other) => other.start === start));
    const distance = (start) => (own.length ? Math.min(...own.map((other) => Math.abs(other.start - start))) : start);
    const [start] = (free.length ? free : starts).sort((a, b) => distance(a) - distance(b));
    if (start !== undefined) stretches.push({ fact, start, end: start + fact.quote.length });
  }
  return stretches;
}

function marked(text, person, facts, pack, onFacts) {
  const stretches = placed(text, facts);
  const cuts = [...new Set([0, text.length, ...stretches.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  const claims = person?.groups.flatMap((group) =>
    group.rows.flatMap((row) => row.claims.map((claim) => ({ row, claim }))),
  );
  return cuts.slice(1).map((end, place) => {
    const words = text.slice(cuts[place], end);
    const over = stretches.filter((stretch) => stretch.start < end && stretch.end >= end).map(({ fact }) => fact);
    if (over.length === 0) return words;
    const ids = over.map((fact) => fact.id);
    const side = SIDES.find((side) => over.some((fact) => (fact.side ?? "record") === side));
    const title = claims
      .filter(({ claim }) => ids.includes(claim.facts[0]))
      .map(({ row, claim }) => t("aside", t("pair", row.label, claim.words), pack.sides[claim.side]));
    return h(
      "mark",
      { "class": side, "title": title.join("\n"), "data-facts": JSON.stringify(ids), "onclick": () => onFacts(ids) },
      words,
    );
  });
}

export function narrative({ sheet, person, pack, showClaims }) {
  const text = sheet.case.narrative;
  if (!text) return empty(t("narrative.none"));
  const facts = sheet.case.facts.filter((fact) => fact.actor === person?.name);
  const legend = ["prosecution", "defence", "record", "court"].map((side) =>
    h("span", { class: `key ${side}` }, pack.sides[side]),
  );
  return [
    h("p", { class: "legend" }, legend),
    h("div", { class: "narrative" }, marked(text, person, facts, pack, showClaims)),
  ];
}
