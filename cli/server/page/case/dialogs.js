// The forms that change a case.

import { fieldsOf } from "../api.js";
import { ask, isAsking } from "../dialog.js";
import { field, h, radios, select } from "../dom.js";
import { t } from "../words.js";
import * as edits from "./edits.js";
import { picker } from "./picker.js";
import { change, state } from "./store.js";
import { valueInput } from "./value-input.js";

const SIDES = ["prosecution", "defence", "record", "court"];

const sideChoice = (pack, side, sides = SIDES) =>
  radios(
    t("claim.side"),
    "side",
    sides.map((value) => ({ value, label: pack.sides[value] })),
    side,
  );

const dateInput = (name, value) => h("input", { type: "date", name, value, max: "9999-12-31" });

const quoteInput = (quote) =>
  state.sheet.case.narrative &&
  field(t("claim.quote"), h("textarea", { name: "quote", rows: 2, value: quote }), t("claim.quote.hint"));

/** Where the worksheet has a fact, and what is claimed of it. */
export function locate(person, act, name) {
  const group = person.groups.find((group) => group.act === act);
  const subject = {
    actor: person.name,
    act,
    action: group.action,
    occurred: group.occurred,
    pleaded: group.pleaded,
    name,
  };
  return { group, subject, claims: group.rows.find((row) => row.name === name)?.claims ?? [] };
}

/** Corrects `claim`, or else adds one for `side`. */
export async function editClaim(pack, person, { act, name }, { claim, side = claim.side }) {
  const { group, subject, claims } = locate(person, act, name);
  const fact = (await fieldsOf(group.action)).find((fact) => fact.name === name);
  if (isAsking()) return;
  const input = valueInput(fact, claim?.value);
  const weak =
    claim?.weak &&
    h("label", { class: "tick" }, h("input", { type: "checkbox", name: "weak", checked: true }), t("claim.weak"));
  await ask({
    title: fact.label,
    note: [group.label || person.name, fact.note, fact.presumed && t("claim.presumed", fact.presumed)]
      .filter(Boolean)
      .join(" · "),
    body: [
      input.element,
      sideChoice(pack, side),
      h("small", null, t("claim.side.hint"), name === "occurred" && ` ${t("claim.occurred.hint")}`),
      weak,
      quoteInput(claim?.quote),
    ],
    submit: ({ side, weak, quote }) => {
      const made = { side, weak: Boolean(weak), quote: quote?.trim(), value: input.read() };
      return change((written) => edits.assert(written, subject, claims, made, claim));
    },
    remove: claim && { label: t("remove"), work: () => change((written) => edits.withdraw(written, subject, claim)) },
  });
}

export async function addFact(pack, person, group) {
  const stated = new Set(group.rows.map((row) => row.name));
  const facts = (await fieldsOf(group.action)).filter((fact) => !stated.has(fact.name));
  if (isAsking()) return;
  // An action's own facts are declared after those that every act has, and matter more.
  const options = (group.act ? facts.reverse() : facts).map((fact) => ({ ...fact, value: fact.name }));
  const name = await ask({
    title: t("facts.add"),
    note: group.label || person.name,
    body: picker(t("facts.fact"), "name", options),
    label: t("next"),
    submit: ({ name }) => name,
  });
  if (name) await editClaim(pack, person, { act: group.act, name }, { side: "record" });
}

export function addAct(pack, person) {
  return ask({
    title: t("act.add"),
    body: [
      field(t("person.name"), h("input", { name: "actor", required: true, value: person?.name }), t("act.add.hint")),
      picker(t("act.action"), "action", pack.actions),
      field(t("act.date"), dateInput("date")),
      sideChoice(pack, "prosecution", ["prosecution", "record", "court"]),
      quoteInput(),
    ],
    submit: (act) => change((written) => edits.addAct(written, { ...act, actor: act.actor.trim() })),
  });
}

export function editAct(person, group) {
  const subject = { actor: person.name, act: group.act };
  const personal = new Set(person.groups.find((group) => group.act === null).rows.map((row) => row.name));
  return ask({
    title: group.label,
    body: field(t("act.date"), dateInput("date", group.date), t("act.date.hint")),
    submit: ({ date }) => change((written) => edits.dateAct(written, subject, date)),
    remove: { label: t("act.remove"), work: () => change((written) => edits.removeAct(written, subject, personal)) },
  });
}

export function editPerson(person) {
  return ask({
    title: person.name,
    body: field(t("person.name"), h("input", { name: "name", required: true, value: person.name })),
    submit: ({ name }) => change((written) => edits.rename(written, person.name, name.trim())),
    remove: { label: t("person.remove"), work: () => change((written) => edits.removePerson(written, person.name)) },
  });
}

export function editParticulars(pack) {
  const { id, date, judged, region } = state.sheet.case;
  const regions = [{ value: "", label: t("particulars.none") }, ...pack.regions];
  const chosen = regions.find(({ value }) => value === region?.toUpperCase())?.value ?? region ?? "";
  if (!regions.some(({ value }) => value === chosen)) regions.push({ value: chosen, label: chosen });
  return ask({
    title: t("particulars"),
    body: [
      field(t("particulars.id"), h("input", { name: "id", value: id })),
      field(t("particulars.date"), dateInput("date", date), t("particulars.date.hint", state.sheet.date)),
      field(t("particulars.judged"), dateInput("judged", judged)),
      regions.length > 1 &&
        field(t("particulars.region"), select(regions, chosen, { name: "region" }), t("particulars.region.hint")),
    ],
    submit: (typed) =>
      change((written) => {
        for (const [key, value] of Object.entries(typed)) written[key] = value.trim() || undefined;
      }),
  });
}

/** Such as a benchmark rate, which the case gives day by day. */
export function giveFigure(parameter, day) {
  const input = valueInput(parameter);
  return ask({
    title: t("aside", parameter.label, day),
    note: parameter.note,
    body: input.element,
    submit: () =>
      change((written) => {
        ((written.parameters ??= {})[parameter.name] ??= {})[day] = input.read();
      }),
  });
}
