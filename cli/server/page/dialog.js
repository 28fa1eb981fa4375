// A form in a modal dialog. It stays open, with what was typed, until its work succeeds.

import { button, h, refocus } from "./dom.js";
import { attempting } from "./problems.js";
import { t } from "./words.js";

let opened = 0;

/** A double click must not open a form twice. */
export const isAsking = () => document.querySelector("dialog") !== null;

/** Resolves to what `submit` gives, or to nothing if the dialog is dismissed. `remove` is `{label, work}`. */
export function ask({ title, note, body, label = t("save"), submit, remove }) {
  const opener = document.activeElement;
  const pane = opener.closest("[tabindex='-1']");
  const [id, slot] = [`dialog-${++opened}`, h("div")];
  let outcome;
  const finishing = (work) =>
    attempting(slot, async () => {
      outcome = await work(Object.fromEntries(new FormData(form)));
      dialog.close();
    });
  const form = h(
    "form",
    { onsubmit: finishing(submit) },
    h("h2", { id }, title),
    note && h("p", { class: "soft" }, note),
    body,
    slot,
    h(
      "footer",
      null,
      remove && button(remove.label, finishing(remove.work), { class: "danger" }),
      button(t("cancel"), () => dialog.close()),
      h("button", { class: "primary" }, label),
    ),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  const dialog = h("dialog", { "aria-labelledby": id }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      refocus(opener, pane);
      resolve(outcome);
    });
  });
}
