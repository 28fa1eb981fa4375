// One defendant's ruling: the verdict, the chart, the open questions and the proof.

import { empty, fold, h, pairs } from "../dom.js";
import { knows, t } from "../words.js";
import { chart } from "./chart.js";
import { proof } from "./proof.js";
import { presumptions, questions } from "./questions.js";

export const part = (name, title, ...content) => h("section", { class: `part ${name}` }, h("h3", null, title), content);
export const badge = (verdict, words) => h("span", { class: `badge ${verdict}` }, words);

function verdict(person) {
  const hint = `verdict.${person.verdict}`;
  return h(
    "section",
    { class: `verdict ${person.verdict}` },
    h("h3", null, h("span", null, person.name), badge(person.verdict, person.verdict_words)),
    knows(hint) && h("p", null, t(hint)),
    pairs(person.summary),
  );
}

function working({ title, lines }) {
  const line = ([depth, words]) => h("li", { style: { "--depth": depth } }, words);
  return fold(`working:${title}`, title, null, h("ul", { class: "outline" }, lines.map(line)));
}

function warnings({ warnings }) {
  const list = h(
    "ul",
    { class: "warnings" },
    warnings.map((words) => h("li", null, words)),
  );
  return warnings.length > 0 && part("notes", t("ruling.warnings"), list);
}

export function ruling(bench) {
  const { sheet, person } = bench;
  if (!person) return [empty(t("ruling.none")), warnings(sheet)];
  if (person.verdict === "inconsistent") return [verdict(person), warnings(sheet)];
  // Where no offence can hold, the reasons are those of the exclusions.
  const isCleared = ["not_guilty", "not_liable"].includes(person.verdict);
  const exclusions = proof(person.excluded, bench, `excluded:${isCleared}`, () => isCleared);
  const excluded = fold(
    `excluded:${isCleared}`,
    t("proof.excluded", person.excluded.length),
    { open: isCleared },
    exclusions,
  );
  return [
    verdict(person),
    part("open", t("questions"), questions(bench)),
    person.chart && part("sentence", t("chart"), chart(person.chart)),
    part(
      "reasons",
      t("proof"),
      proof(person.proof, bench, person.name, (node) => node === person.proof[0]),
      person.excluded.length > 0 && excluded,
      person.workings.map(working),
      presumptions(bench),
    ),
    warnings(sheet),
  ];
}
