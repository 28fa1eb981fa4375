// The buttons that save a judgment, a certificate and a case. A plain link could not send the token.

import { button, h } from "./dom.js";
import { attempting } from "./problems.js";
import { t } from "./words.js";

const KEPT_MS = 60_000;

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** `judgment(format)` and `certificate()` each make a request. */
export function downloads({ sheet, judgment, certificate }) {
  const slot = h("div");
  const named = (kind, suffix) => `${[sheet.case.id, t(`file.${kind}`)].filter(Boolean).join("-")}.${suffix}`;
  const offer = (key, kind, suffix, content) =>
    button(
      t(key),
      attempting(slot, async () => save(await content(), named(kind, suffix))),
      { "data-key": key },
    );
  const written = () => new Blob([`${JSON.stringify(sheet.case, null, 2)}\n`], { type: "application/json" });
  return [
    h(
      "div",
      { class: "row" },
      offer("download.docx", "judgment", "docx", async () => (await judgment("docx")).blob()),
      offer("download.html", "judgment", "html", async () => (await judgment("html")).blob()),
      offer("download.certificate", "certificate", "json", async () => (await certificate()).blob()),
      offer("download.case", "case", "json", written),
    ),
    slot,
  ];
}
