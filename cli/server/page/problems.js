// A failure, told in the reader's language, with the server's own account beneath.

import { h } from "./dom.js";
import { knows, t } from "./words.js";

export class Problem extends Error {
  constructor(code, detail = "") {
    super(detail);
    this.code = code;
  }
}

// The server gives its causes in English. The commonest have words of their own.
const CAUSES = [
  [/a picture, with no text|OCR/, "picture"],
  [/an old Office file|an RTF file/, "old-format"],
  [/encrypted|password/, "encrypted"],
  [/holds no text|is empty|needs `facts` or a `narrative`/, "no-text"],
  [/has no cues/, "no-cues"],
  [/is not a (whole )?number|is not a unit/, "number"],
  [/out of bounds|holds no value/, "bounds"],
  [/is counted from/, "age"],
  [/needs the name of the person/, "signer"],
  [/is not in force on/, "not-in-force"],
  [/another pack/, "another-pack"],
];
// The place of a fault in a request that the page wrote means nothing to its reader.
const OWN_PLACE = /^request\.json(:\d+)*: (\S+: )?/;

export function problem(error, file) {
  if (!(error instanceof Problem)) {
    console.error(error);
    return problem(new Problem("page", String(error)));
  }
  const cause = CAUSES.find(([pattern]) => pattern.test(error.message))?.[1] ?? error.code;
  const detail = error.message.replace(OWN_PLACE, "").replace(/^request(\.\w+)?/, () => file ?? t("start.narrative"));
  return h(
    "div",
    { class: "problem", role: "alert" },
    h("p", null, t(knows(`problem.${cause}`) ? `problem.${cause}` : "problem.fault")),
    detail && h("small", { lang: "en" }, detail),
  );
}

/** A click handler that does `work` once at a time, and tells a failure in `slot`. */
export function attempting(slot, work) {
  return async ({ currentTarget: control }) => {
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    slot.replaceChildren();
    try {
      await work();
    } catch (error) {
      slot.replaceChildren(problem(error));
    } finally {
      control.ariaBusy = null;
    }
  };
}
