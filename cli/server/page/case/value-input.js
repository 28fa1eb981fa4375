// The controls for one fact's value: a choice, or a figure or day that is exact, within a range, or unknown.

import { field, fill, h, select } from "../dom.js";
import { Problem } from "../problems.js";
import { t } from "../words.js";

const UNKNOWN = "?";

/** `read()` gives the value as a case writes it. One that the controls cannot show is kept until they are touched. */
export function valueInput(fact, value) {
  const input = fact.choices.length ? choiceInput(fact, value) : amountInput(fact, value);
  let touched = value === undefined;
  input.element.addEventListener("input", () => (touched = true));
  return { element: input.element, read: () => (touched ? input.read() : value) };
}

function choiceInput(fact, value) {
  const options = [...fact.choices, { value: UNKNOWN, label: t("value.unknown") }];
  const isSeveral = Array.isArray(value);
  if (isSeveral) options.unshift({ value: "several", label: t("value.several") });
  const chosen = isSeveral ? "several" : value === null ? UNKNOWN : value;
  const control = select(options, chosen, { required: true });
  const read = () =>
    control.value === UNKNOWN ? null : isSeveral && control.selectedIndex === 0 ? value : control.value;
  return { element: field(t("value"), control), read };
}

function figureInput(fact, written, label, required) {
  const [figure, unit] = fact.type === "date" ? [written] : (written?.split(" ") ?? []);
  const kind =
    fact.type === "date" ? { type: "date", max: "9999-12-31" } : { inputmode: "decimal", autocomplete: "off" };
  const control = h("input", { ...kind, "value": figure, required, "aria-label": label });
  const units = fact.units.length > 0 && select(fact.units, unit ?? fact.unit, { "aria-label": t("value.unit") });
  function read() {
    const typed = control.value.trim();
    // A figure typed with its own unit keeps it.
    return units && /[\d０-９]$/.test(typed) ? `${typed} ${units.value}` : typed;
  }
  return { controls: [control, units], read };
}

function endInput(fact, value, keys) {
  const scale = fact.type === "date" ? "day" : "amount";
  const key = keys.find((key) => value?.[key]) ?? keys[0];
  const options = keys.map((key) => ({ value: key, label: t(`${scale}.${key}`) }));
  const bound = select(options, key, { "aria-label": t("value.bound") });
  const figure = figureInput(fact, value?.[key], t(`value.${keys[0]}`), false);
  return {
    element: h("div", { class: "figure" }, bound, figure.controls),
    read: () => figure.read() && { [bound.value]: figure.read() },
  };
}

function amountInput(fact, given) {
  const value = Array.isArray(given) ? given[0] : given;
  const exact = figureInput(fact, typeof value === "string" ? value : undefined, t("value"), true);
  const ends = [endInput(fact, value, ["min", "over"]), endInput(fact, value, ["max", "under"])];
  function readRange() {
    if (!ends.some((end) => end.read())) throw new Problem("no-end");
    return Object.assign({}, ...ends.map((end) => end.read() || {}));
  }
  const modes = {
    exact: { element: h("div", { class: "figure" }, exact.controls), read: exact.read },
    range: { element: ends.map((end) => end.element), read: readRange },
    unknown: { read: () => null },
  };
  const controls = h("div", { class: "stack" });
  const draw = () => fill(controls, modes[mode.value].element);
  const options = Object.keys(modes).map((name) => ({ value: name, label: t(`value.${name}`) }));
  const first = value === null ? "unknown" : typeof value === "object" ? "range" : "exact";
  const mode = select(options, first, { "onchange": draw, "aria-label": t("value.precision") });
  const hint = fact.type === "number" && h("small", null, t("value.percent"));
  draw();
  exact.controls[0].autofocus = true;
  return {
    element: h("fieldset", { class: "stack" }, h("legend", null, t("value")), mode, controls, hint),
    read: () => modes[mode.value].read(),
  };
}
