// The open case, to correct, download, file and sign.

import { call, request } from "../api.js";
import { signOff } from "../docket/signing.js";
import { announce, button, fill, h, redraw } from "../dom.js";
import { downloads } from "../downloads.js";
import { go } from "../navigation.js";
import { attempting, problem } from "../problems.js";
import { language, t } from "../words.js";
import { createBench } from "./bench.js";
import { editParticulars } from "./dialogs.js";
import { runJob } from "./jobs.js";
import { part } from "./ruling.js";
import { startView } from "./start.js";
import { canUndo, changes, openCase, refresh, state, undo } from "./store.js";

/** What is filed or saved is the ruling on the screen, so none of this is offered while a newer one is awaited. */
function outputs(sheet, hasModels) {
  const slot = h("div");
  let filed = null;
  const file = async () => (filed ??= (await call("v1/docket", sheet.case)).id);
  async function fileAndSign() {
    await signOff(file);
    if (filed) go(`docket/${filed}`);
  }
  async function debate() {
    const outcome = await runJob("debate", sheet.case);
    if (outcome?.transcript) go(`transcripts/${outcome.transcript}`);
    else if (outcome)
      fill(slot, h("p", { class: "notice", role: "status" }, t("debate.none"), h("small", null, outcome.reason)));
  }
  return h(
    "fieldset",
    { class: "outputs" },
    part(
      "documents",
      t("download"),
      downloads({
        sheet,
        judgment: (format) => request("v1/judgment", { case: sheet.case, format, lang: language }),
        certificate: () => request("v1/certificate", sheet.case),
      }),
    ),
    part(
      "filing",
      t("sign"),
      h("p", { class: "soft" }, t("filing.hint")),
      h(
        "div",
        { class: "row" },
        button(t("filing.sign"), fileAndSign, { "class": "primary", "data-key": "file-and-sign" }),
        button(
          t("filing.file"),
          attempting(slot, async () => go(`docket/${await file()}`)),
          { "data-key": "file" },
        ),
        hasModels && button(t("debate"), attempting(slot, debate), { "data-key": "debate" }),
      ),
      slot,
    ),
  );
}

export async function caseView(visit) {
  if (!openCase()) return startView(visit);
  const { pack, signal } = visit;
  const [bar, slot] = [h("header", { class: "toolbar", tabindex: -1 }), h("div", { class: "alerts" })];
  const failure = await refresh().catch((error) => error);
  if (failure) return h("div", { class: "sheet" }, problem(failure), h("a", { href: "#/new" }, t("case.new")));

  const editing = (work) => async () => {
    fill(slot);
    try {
      await work();
    } catch (error) {
      fill(
        slot,
        problem(error),
        button(t("dismiss"), () => fill(slot)),
      );
    }
  };
  const bench = createBench(pack, editing);
  let [shown, after] = [null, null];

  function draw() {
    const { sheet, busy } = state;
    redraw(
      bar,
      h("h1", null, sheet.case.id || t("case.untitled")),
      h("span", { class: "soft" }, busy && t("case.deciding")),
      button(t("undo"), editing(undo), { "disabled": !canUndo(), "data-key": "undo" }),
      h("a", { "class": "button", "href": "#/new", "data-key": "new" }, t("case.new")),
    );
    if (sheet !== shown) {
      after = sheet.people.length > 0 && outputs(sheet, pack.models);
      const particulars = button(
        t("particulars.edit"),
        editing(() => editParticulars(pack)),
        { "class": "quiet", "data-key": "particulars" },
      );
      bench.show((shown = sheet), { particulars, after });
      const told = (person) => [
        t("pair", person.name, person.verdict_words),
        ...person.summary.slice(0, 2).map(([, words]) => words),
      ];
      announce(sheet.people.flatMap(told).join(t("clauses")));
    }
    if (after) after.disabled = busy;
    bench.ruling.ariaBusy = String(busy);
  }

  changes.addEventListener("change", draw, { signal });
  if (!signal.aborted) draw();
  return h("div", { class: "bench" }, bar, slot, bench.elements);
}
