// What is still open, and what was presumed. Either is answered by a finding.

import { button, empty, fold, h } from "../dom.js";
import { t } from "../words.js";
import { editClaim, editParticulars, giveFigure, locate } from "./dialogs.js";
import { assert } from "./edits.js";
import { nameOf, quotes } from "./proof.js";
import { change } from "./store.js";

function answers(fact, { person, pack, editing }, { asYesOrNo, label }) {
  if (!editing || !fact.owner) return null;
  const offer = (label, work) =>
    button(label, editing(work), {
      "aria-label": t("pair", nameOf(fact), label),
      "data-key": `answer:${fact.act}.${fact.name}:${label}`,
    });
  if (fact.owner === "parameter") {
    const dated = pack.dated.find((parameter) => parameter.name === fact.name);
    if (dated && fact.day) return offer(t("questions.figure"), () => giveFigure(dated, fact.day));
    return pack.regions.length > 0 && offer(t("questions.region"), () => editParticulars(pack));
  }
  if (!asYesOrNo) return offer(label, () => editClaim(pack, person, fact, { side: "court" }));
  const { subject, claims } = locate(person, fact.act, fact.name);
  const find = (value) => () => change((written) => assert(written, subject, claims, { side: "court", value }));
  return [offer(t("yes"), find("true")), offer(t("no"), find("false"))];
}

export function questions(bench) {
  const lacksFigure = (fact) =>
    fact.owner === "parameter" && bench.sheet.case.region && bench.pack.regions.length > 0 && !fact.day;
  const item = (fact) =>
    h(
      "li",
      null,
      h(
        "div",
        null,
        h("b", null, nameOf(fact)),
        fact.note && h("small", null, fact.note),
        h("small", null, !fact.is_boolean && t("questions.now", fact.words), t("questions.changes", fact.changes)),
        lacksFigure(fact) && h("small", null, t("questions.no-figure")),
        quotes(fact, bench),
      ),
      h("div", { class: "row" }, answers(fact, bench, { asYesOrNo: fact.is_boolean, label: t("questions.answer") })),
    );
  const open = bench.person.questions;
  if (open.length === 0) return empty(t("questions.none"));
  return [
    bench.editing && h("p", { class: "soft" }, t("questions.hint")),
    h("ul", { class: "questions" }, open.map(item)),
  ];
}

export function presumptions(bench) {
  const presumed = bench.person.presumptions;
  const item = (fact) =>
    h(
      "li",
      null,
      h("div", null, t("pair", nameOf(fact), ""), h("b", null, fact.words)),
      answers(fact, bench, { label: t("presumptions.rebut") }),
    );
  return (
    presumed.length > 0 &&
    fold("presumptions", t("presumptions", presumed.length), null, h("ul", { class: "presumed" }, presumed.map(item)))
  );
}
