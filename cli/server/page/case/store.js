// The open case. Each change is decided by the server, and only the answer to the latest is ever shown.

import { call, query } from "../api.js";
import { session } from "../storage.js";
import { language } from "../words.js";

const MOST_UNDONE = 100;

export const changes = new EventTarget();
/** `sheet` is the last ruling received. `busy` means that a newer one is on its way. */
export const state = { sheet: null, busy: false };

// Each version is a case and the version before it. `wanted` runs ahead of `decided` while a request is out.
let decided = session.get("case") && { case: session.get("case"), before: null };
let wanted = decided;
let latest = 0;
let askedIn = null;

function publish(update) {
  Object.assign(state, update);
  changes.dispatchEvent(new Event("change"));
}

async function decide(version, body = version.case) {
  const ticket = ++latest;
  askedIn = language;
  if (version.case) wanted = version;
  publish({ busy: true });
  let sheet;
  try {
    sheet = await call(`v1/page/worksheet${query({ lang: language })}`, body);
  } catch (error) {
    if (ticket !== latest) return;
    [wanted, askedIn] = [decided, null];
    publish({ busy: false });
    throw error;
  }
  if (ticket !== latest) return;
  decided = wanted = { case: sheet.case, before: version.before };
  forgetOldest();
  session.set("case", sheet.case);
  publish({ sheet, busy: false });
}

function forgetOldest() {
  let version = decided;
  for (let kept = 0; kept < MOST_UNDONE && version; kept++) version = version.before;
  if (version) version.before = null;
}

export const openCase = () => wanted?.case;
export const canUndo = () => Boolean(wanted?.before);
export const undo = () => decide(wanted.before);

/** From a file, text or a case. It can be undone, like any change. */
export const open = (body) => decide({ before: decided }, body);

/** `edit` alters a copy of the newest case, so that quick changes add up. */
export async function change(edit) {
  const next = structuredClone(wanted.case);
  edit(next);
  await decide({ case: next, before: wanted });
}

/** After a reload, or a change of language. */
export async function refresh() {
  if (askedIn !== language || !state.sheet) await decide(wanted);
}
