// Changes to a case's facts. Every fact of an act also claims that it occurred, unless it is the defence's or
// says otherwise, so these take care that a claim about one thing settles nothing else.

import { Problem } from "../problems.js";

const OPPONENT = { prosecution: "defence", defence: "prosecution" };

const sideOf = (fact) => fact.side ?? "record";
const isAbout = (fact, { actor, act }) => fact.actor === actor && (fact.act ?? null) === act;
const occurrence = (fact) => ("occurred" in fact ? fact.occurred : sideOf(fact) !== "defence" || null);
const saysNoMore = (fact) => Object.keys(fact.conditions).length === 0 && !fact.date;

function speaksOf(fact, subject) {
  if (subject.name === "occurred") return isAbout(fact, subject) && occurrence(fact) !== null;
  return (subject.act ? isAbout(fact, subject) : fact.actor === subject.actor) && subject.name in fact.conditions;
}

function add(written, { actor, act, action }, stated) {
  const taken = new Set(written.facts.map((fact) => fact.id));
  let number = written.facts.length + 1;
  while (taken.has(`f${number}`)) number++;
  const fact = { id: `f${number}`, actor, ...(act && { action, act }), conditions: {}, ...stated };
  // Beside the defendant's other facts, since their order is that of the defendants.
  written.facts.splice(written.facts.findLastIndex((other) => other.actor === actor) + 1 || Infinity, 0, fact);
}

/** Without facts, the narrative would be read again and bring them all back. */
function keep(written, kept) {
  written.facts = written.facts.filter(kept);
  if (written.narrative && written.facts.length === 0) throw new Problem("last-fact");
}

function state(written, subject, { side, value, quote, weak }) {
  const about = { side, ...(quote && { quote }), ...(weak && { confidence: 0.4 }) };
  if (subject.name === "occurred") return add(written, subject, { ...about, occurred: value && value === "true" });
  // A finding displaces every claim, so it repeats what they came to.
  const implied = { court: subject.occurred, prosecution: subject.occurred || null, record: null }[side];
  const occurred = subject.act && implied !== undefined && { occurred: implied };
  add(written, subject, { ...about, ...occurred, conditions: { [subject.name]: value } });
}

/** `subject` is `{actor, act, action, occurred, pleaded, name}`, and a claim is one of the worksheet's. */
export function withdraw(written, subject, claim, { isReplaced = false } = {}) {
  const spent = new Set();
  for (const fact of written.facts.filter((fact) => claim.facts.includes(fact.id))) {
    if (subject.name !== "occurred") delete fact.conditions[subject.name];
    else if (sideOf(fact) === "defence") delete fact.occurred;
    else fact.occurred = sideOf(fact) === "court" ? subject.pleaded : null;
    if (saysNoMore(fact) && (subject.name === "occurred" || !alleges(fact, written, isReplaced))) spent.add(fact);
  }
  keep(written, (fact) => !spent.has(fact));
}

/** Whether a fact with no conditions left is still a party's only word on whether its act occurred. */
function alleges(fact, written, isReplaced) {
  if (!fact.act || occurrence(fact) === null) return false;
  const others = written.facts.filter((other) => other !== fact && isAbout(other, fact));
  const wasOnlyImplied = sideOf(fact) === "court" || (!isReplaced && !("occurred" in fact));
  if (wasOnlyImplied) return !others.some((other) => occurrence(other) === true);
  return !others.some((other) => sideOf(other) === sideOf(fact) && occurrence(other) === occurrence(fact));
}

/** Puts `claim` in place of `replaced`, if any. A new claim replaces whatever its side said before. */
export function assert(written, subject, claims, claim, replaced) {
  const others = claims.filter((other) => other !== replaced);
  // From the case itself, which may be ahead of the worksheet.
  const said = written.facts.filter((fact) => sideOf(fact) === claim.side && speaksOf(fact, subject));
  const outdated = claim.side !== replaced?.side && { facts: said.map((fact) => fact.id) };
  // What a party contradicts is no longer undisputed: it becomes the other party's claim.
  const differs = (other) => JSON.stringify(other.value) !== JSON.stringify(claim.value);
  const disputed = others.filter((other) => claim.side in OPPONENT && other.side === "record" && differs(other));
  state(written, subject, claim);
  for (const other of disputed) state(written, subject, { ...other, side: OPPONENT[claim.side] });
  const after = claim.side === "court" ? { ...subject, pleaded: null } : subject;
  for (const other of [replaced, outdated, ...disputed].filter(Boolean))
    withdraw(written, after, other, { isReplaced: true });
}

export function addAct(written, { actor, action, side, date, quote }) {
  const taken = new Set(written.facts.filter((fact) => fact.actor === actor).map((fact) => fact.act));
  let act = action;
  for (let number = 2; taken.has(act); number++) act = `${action}_${number}`;
  add(written, { actor, act, action }, { side, occurred: true, ...(date && { date }), ...(quote && { quote }) });
}

export function dateAct(written, subject, date) {
  const facts = written.facts.filter((fact) => isAbout(fact, subject));
  const holder = facts.find((fact) => fact.date) ?? facts[0];
  for (const fact of facts) delete fact.date;
  if (date) holder.date = date;
}

/** A fact of the act may also speak of the person, and that part stays. */
export function removeAct(written, subject, personal) {
  for (const fact of written.facts.filter((fact) => isAbout(fact, subject))) {
    const conditions = Object.fromEntries(Object.entries(fact.conditions).filter(([name]) => personal.has(name)));
    for (const key of ["action", "act", "date", "occurred"]) delete fact[key];
    fact.conditions = conditions;
  }
  keep(written, (fact) => fact.act || fact.actor !== subject.actor || !saysNoMore(fact));
}

export function rename(written, actor, name) {
  if (name !== actor && written.facts.some((fact) => fact.actor === name)) throw new Problem("same-name");
  for (const fact of written.facts) if (fact.actor === actor) fact.actor = name;
}

export const removePerson = (written, actor) => keep(written, (fact) => fact.actor !== actor);
