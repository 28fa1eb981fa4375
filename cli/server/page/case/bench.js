// Three panes for one case: its narrative, its facts and its ruling. The open case and a stored one share them.

import { button, h, pairs, redraw, reveal } from "../dom.js";
import { t } from "../words.js";
import { facts } from "./facts.js";
import { narrative } from "./narrative.js";
import { badge, ruling } from "./ruling.js";

const PANES = ["narrative", "facts", "ruling"];

/** `editing` wraps the work of a control that changes the case. Without it, nothing can be changed. */
export function createBench(pack, editing) {
  const panes = Object.fromEntries(
    PANES.map((name) => [
      name,
      h("section", { "class": `pane ${name}-pane`, "tabindex": -1, "aria-label": t(`pane.${name}`) }),
    ]),
  );
  const people = h("div", { "class": "people", "role": "group", "aria-label": t("people") });
  const jump = (name) => () => {
    panes[name].focus({ preventScroll: true });
    panes[name].scrollIntoView();
  };
  const standing = h("span", { class: "standing" });
  const jumps = h(
    "nav",
    { "class": "jumps", "aria-label": t("panes") },
    PANES.map((name) => button(t(`pane.${name}`), jump(name))),
    standing,
  );
  let chosen = null;

  const holding = (pane, ids) =>
    [...pane.querySelectorAll("[data-facts]")].filter((element) =>
      JSON.parse(element.dataset.facts).some((id) => ids.includes(id)),
    );

  /** `more` has what a view adds: `particulars` to the first pane, and `before` and `after` to the ruling. */
  function show(sheet, more) {
    const person = sheet.people.find(({ name }) => name === chosen) ?? sheet.people[0];
    const bench = {
      sheet,
      person,
      pack,
      editing,
      linksToLaw: true,
      showClaims: (ids) => reveal(holding(panes.facts, ids)),
      showQuote: sheet.case.narrative && ((id) => reveal(holding(panes.narrative, [id]))),
    };
    const tab = (one) =>
      button([one.name, badge(one.verdict, one.verdict_words)], () => ((chosen = one.name), show(sheet, more)), {
        "aria-pressed": String(one === person),
        "data-key": `person:${one.name}`,
      });
    const content = {
      narrative: [narrative(bench), h("div", { class: "particulars" }, pairs(sheet.particulars), more.particulars)],
      facts: facts(bench),
      ruling: [more.before, ruling(bench), more.after, h("p", { class: "review" }, pack.review)],
    };
    redraw(people, sheet.people.length > 1 && sheet.people.map(tab));
    redraw(
      standing,
      person && [h("span", null, person.chart?.recommended?.label), badge(person.verdict, person.verdict_words)],
    );
    for (const name of PANES) redraw(panes[name], h("h2", null, t(`pane.${name}`)), content[name]);
  }

  return { show, ruling: panes.ruling, elements: [people, jumps, h("div", { class: "panes" }, Object.values(panes))] };
}
