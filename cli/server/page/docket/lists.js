// The docket's rulings and transcripts, a page at a time.

import { call, query } from "../api.js";
import { badge } from "../case/ruling.js";
import { empty, field, h, select } from "../dom.js";
import { address, go } from "../navigation.js";
import { knows, moment, t } from "../words.js";
import { signature } from "./signing.js";

const PAGE = 20;

function listing({ path, asked, page, columns, cells, filters, none }) {
  const tab = (name) =>
    h("a", { "href": address(name), "aria-current": name === path && "page" }, t(`docket.tab.${name}`));
  const turn = (offset, key) =>
    h("a", { class: "button", href: address(path, { ...asked, offset: offset || null }) }, t(key));
  const end = page.offset + page.items.length;
  const row = (item) =>
    h(
      "tr",
      null,
      cells(item).map((cell, place) => h("td", { "data-label": t(columns[place]) }, h("div", null, cell))),
    );
  const table = h(
    "table",
    { class: "listing" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        columns.map((key) => h("th", { scope: "col" }, t(key))),
      ),
    ),
    h("tbody", null, page.items.map(row)),
  );
  const pager = h(
    "div",
    { class: "row pager" },
    h("span", { class: "soft" }, t("docket.shown", page.offset + 1, end, page.total)),
    page.offset > 0 && turn(Math.max(page.offset - PAGE, 0), "docket.newer"),
    end < page.total && turn(end, "docket.older"),
  );
  return h(
    "div",
    { class: "sheet wide" },
    h("h1", null, t("nav.docket")),
    h("nav", { "class": "tabs", "aria-label": t("nav.docket") }, ["docket", "transcripts"].map(tab)),
    filters,
    page.items.length > 0 ? [table, pager] : empty(t(none)),
  );
}

function filters(asked) {
  const states = ["", "true", "false"].map((value) => ({ value, label: t(`docket.signed.${value || "any"}`) }));
  function onsubmit(event) {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.target));
    go("docket", { ...typed, case: typed.case.trim() });
  }
  return h(
    "form",
    { class: "filters", onsubmit },
    field(t("particulars.id"), h("input", { name: "case", type: "search", value: asked.case })),
    field(t("docket.signed"), select(states, asked.signed ?? "", { name: "signed" })),
    h("button", null, t("docket.filter")),
  );
}

export async function rulingsView({ asked, pack }) {
  const verdict = ({ name, verdict, charges }) =>
    h(
      "p",
      null,
      name,
      " ",
      badge(verdict, pack.verdicts[verdict] ?? verdict.replaceAll("_", " ")),
      " ",
      charges.join(t("list")),
    );
  // Whoever thinks again signs again, and the last one counts.
  const standing = (signed) => [...new Map(signed.map((one) => [one.person, one])).values()];
  return listing({
    path: "docket",
    asked,
    page: await call(`v1/docket${query({ ...asked, limit: PAGE })}`),
    filters: filters(asked),
    none: asked.case || asked.signed ? "docket.no-match" : "docket.none",
    columns: ["docket.ruling", "docket.outcome", "docket.signed", "docket.filed"],
    cells: (item) => [
      [
        h("a", { href: address(`docket/${item.id}`) }, t("docket.entry", item.id)),
        item.case && h("small", null, item.case),
      ],
      item.verdicts.map(verdict),
      item.sign_offs.length > 0
        ? standing(item.sign_offs).map(signature)
        : h("span", { class: "soft" }, t("docket.signed.false")),
      h("time", null, moment(item.created)),
    ],
  });
}

export async function transcriptsView({ asked }) {
  return listing({
    path: "transcripts",
    asked,
    page: await call(`v1/transcripts${query({ ...asked, limit: PAGE })}`),
    none: "transcripts.none",
    columns: ["transcript", "transcript.kind", "docket.ruling", "docket.filed"],
    cells: (item) => [
      [
        h("a", { href: address(`transcripts/${item.id}`) }, t("transcript.entry", item.id)),
        item.name && h("small", null, item.name),
      ],
      knows(`transcript.kind.${item.kind}`) ? t(`transcript.kind.${item.kind}`) : item.kind,
      item.ruling_id && h("a", { href: address(`docket/${item.ruling_id}`) }, t("docket.entry", item.ruling_id)),
      h("time", null, moment(item.created)),
    ],
  });
}
