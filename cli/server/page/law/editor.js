// A plain text area over a copy of its text, which carries the line numbers and the underlines.

import { fill, h } from "../dom.js";

/** The server counts a column in characters, from 1. JavaScript counts UTF-16 units. */
const offset = (line, column) => [...line].slice(0, column - 1).join("").length;

function underlined(line, number, findings) {
  const here = findings.filter((found) => found.line <= number && number <= found.end_line);
  const found = here.find(({ severity }) => severity === "error") ?? here[0];
  if (!found) return h("div", null, line);
  const start = found.line === number ? offset(line, found.column) : 0;
  const end = found.end_line === number ? offset(line, found.end_column) : line.length;
  return h(
    "div",
    { class: found.severity },
    line.slice(0, start),
    h("u", null, line.slice(start, end)),
    line.slice(end),
  );
}

export function createEditor(value, label) {
  const copy = h("div", { "class": "copy", "aria-hidden": "true" });
  const area = h("textarea", {
    value,
    "aria-label": label,
    "spellcheck": "false",
    "autocapitalize": "off",
    "autocomplete": "off",
  });
  const lines = () => area.value.split("\n");
  const mark = (findings) =>
    fill(
      copy,
      lines().map((line, place) => underlined(line, place + 1, findings)),
    );
  const position = (line, column) =>
    lines()
      .slice(0, line - 1)
      .reduce((sum, { length }) => sum + length + 1, 0) + offset(lines()[line - 1] ?? "", column);

  function select(found) {
    area.focus({ preventScroll: true });
    area.setSelectionRange(position(found.line, found.column), position(found.end_line, found.end_column));
    copy.children[found.line - 1]?.scrollIntoView({ block: "center" });
  }

  area.addEventListener("input", () => mark([]));
  mark([]);
  return { area, mark, select, element: h("div", { class: "editor" }, h("div", null, copy, area)) };
}
