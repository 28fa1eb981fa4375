// The table of facts: prosecution and defence side by side, and across both what is undisputed or found.

import { button, empty, h } from "../dom.js";
import { t } from "../words.js";
import { addAct, addFact, editAct, editClaim, editPerson } from "./dialogs.js";

const PARTIES = ["prosecution", "defence"];

export function facts(bench) {
  const { person, pack, editing } = bench;
  const adding =
    editing &&
    button(
      t("act.add"),
      editing(() => addAct(pack, person)),
      { "data-key": "add-act" },
    );
  if (!person) return [empty(t("facts.none")), adding];
  const groups = person.groups.filter((group) => editing || group.rows.length > 0);
  return [
    editing && h("p", { class: "soft" }, t("facts.hint")),
    groups.map((group) => table(group, bench)),
    adding,
    views(bench),
  ];
}

function views({ person, pack }) {
  if (!person.views) return null;
  const view = (side) => h("p", { class: side }, h("b", null, pack.sides[side]), person.views[side]);
  return h("section", { class: "views" }, h("h3", null, t("facts.views")), PARTIES.map(view));
}

function table(group, bench) {
  const { person, pack, editing } = bench;
  const title = group.act ? group.label : t("facts.person", person.name);
  const edit = () => (group.act ? editAct(person, group) : editPerson(person));
  const quiet = (key, label, work) =>
    editing &&
    button(label, editing(work), {
      "class": "quiet",
      "data-key": `${key}:${group.act}`,
      "aria-label": t("pair", label, title),
    });
  const heading = (words, attributes) => h("th", { scope: "col", ...attributes }, words);
  return h(
    "section",
    { class: "group" },
    h("header", null, h("h3", null, title), group.date && h("time", null, group.date), quiet("edit", t("edit"), edit)),
    group.rows.length > 0 &&
      h(
        "table",
        { "aria-label": title },
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            heading(t("facts.fact")),
            PARTIES.map((side) => heading(pack.sides[side], { class: side })),
            editing && h("td"),
          ),
        ),
        group.rows.map((row) => rows(group, row, bench)),
      ),
    quiet("add", t("facts.add"), () => addFact(pack, person, group)),
  );
}

function rows(group, row, { person, pack, editing }) {
  const key = `${group.act}.${row.name}`;
  const edit = (how) => editing(() => editClaim(pack, person, { act: group.act, name: row.name }, how));
  const of = (side) => row.claims.filter((claim) => claim.side === side);

  function chip(claim, place) {
    const clashes = person.clash.some((id) => claim.facts.includes(id));
    const remarks = [
      !PARTIES.includes(claim.side) && pack.sides[claim.side],
      claim.weak && t("claim.doubtful"),
      !claim.heard && t("claim.displaced"),
      clashes && t("claim.clashes"),
    ].filter(Boolean);
    const content = [h("span", null, claim.words), remarks.length > 0 && h("small", null, remarks.join(" · "))];
    const attributes = {
      "class": ["claim", claim.side, !claim.heard && "displaced", clashes && "clash"].filter(Boolean).join(" "),
      "title": claim.quote,
      "data-facts": JSON.stringify(claim.facts),
    };
    if (!editing) return h("div", attributes, content);
    const name = t("claim.correct", row.label, pack.sides[claim.side], claim.words);
    return button(content, edit({ claim }), {
      ...attributes,
      "aria-label": name,
      "data-key": `${key}:${claim.side}:${place}`,
    });
  }

  const offer = (side, label, name) =>
    editing &&
    button(label, edit({ side }), {
      "class": `offer ${side}`,
      "aria-label": name,
      "title": name,
      "data-key": `${key}:${side}:offer`,
    });
  const party = (side) =>
    h(
      "td",
      null,
      of(side).length > 0 ? of(side).map(chip) : offer(side, "+", t("claim.add", row.label, pack.sides[side])),
    );
  const across = (side) => of(side).length > 0 && h("td", { colspan: 2 }, of(side).map(chip));
  const isPleaded = row.claims.length === 0 || PARTIES.some((side) => of(side).length > 0);
  const [first, ...rest] = [across("record"), isPleaded && PARTIES.map(party), across("court")].filter(Boolean);
  const rowspan = rest.length + 1;
  return h(
    "tbody",
    null,
    h(
      "tr",
      null,
      h("th", { scope: "rowgroup", rowspan }, row.label, row.note && h("small", null, row.note)),
      first,
      editing && h("td", { rowspan }, offer("court", t("claim.find"), t("claim.find.name", row.label))),
    ),
    rest.map((cells) => h("tr", null, cells)),
  );
}
