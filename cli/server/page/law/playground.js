// A draft rule, checked as it is typed, and tried on a case. The server's own law never changes.

import { call, once, query } from "../api.js";
import { ruling } from "../case/ruling.js";
import { openCase } from "../case/store.js";
import { button, field, fill, h, redraw } from "../dom.js";
import { following } from "../latest.js";
import { attempting, problem } from "../problems.js";
import { session } from "../storage.js";
import { language, t } from "../words.js";
import { createEditor } from "./editor.js";

const TYPING_MS = 400;
const DRAFT_FILE = "draft.law";

const work = session.get("playground") ?? {};
const keep = (update) => session.set("playground", Object.assign(work, update));
const openCaseText = () => openCase() && JSON.stringify(openCase(), null, 2);

/** An article of the pack is tried on the open case, if there is one. */
export const setDraft = (draft) => keep({ draft, case: openCaseText() ?? "" });

function finding(found, editor) {
  const isOwn = found.file === DRAFT_FILE;
  const place = isOwn ? t("playground.line", found.line, found.column) : `${found.file}:${found.line}`;
  const content = [
    h("b", null, `${t(`playground.${found.severity}`)} · ${place}`),
    h("span", { lang: "en" }, found.message),
    found.help && h("small", { lang: "en" }, found.help),
  ];
  const attributes = { class: `finding ${found.severity}` };
  return h("li", null, isOwn ? button(content, () => editor.select(found), attributes) : h("div", attributes, content));
}

export async function playgroundView({ pack, signal }) {
  const starter = await once(`v1/page/starter${query({ lang: language })}`);
  const editor = createEditor(work.draft ?? starter.draft, t("playground.draft"));
  const written = h("textarea", { class: "code", rows: 7, spellcheck: "false", value: work.case ?? starter.case });
  const [status, findings] = [h("div", { role: "status" }), h("ul", { class: "findings" })];
  const [slot, outcome] = [h("div"), h("div", { class: "trial" })];
  const typed = () => ({ draft: editor.area.value, case: written.value });

  const check = following(
    () => call("v1/check", { draft: editor.area.value }),
    ({ value, error }) => {
      const found = value?.findings ?? [];
      const errors = found.filter(({ severity }) => severity === "error").length;
      const summary = found.length ? t("playground.found", errors, found.length - errors) : t("playground.clean");
      fill(status, error ? problem(error) : h("p", { class: value.passed ? "passed" : "failed" }, summary));
      fill(
        findings,
        found.map((one) => finding(one, editor)),
      );
      editor.mark(found.filter(({ file }) => file === DRAFT_FILE));
    },
    TYPING_MS,
    signal,
  );

  function checkDraft() {
    fill(status, h("p", { class: "soft" }, t("playground.checking")));
    fill(findings);
    check();
  }
  function changed() {
    keep(typed());
    fill(outcome);
  }
  async function decide() {
    const asked = typed();
    const sheet = await call("v1/page/trial", { ...asked, lang: language });
    if (JSON.stringify(asked) !== JSON.stringify(typed())) return;
    redraw(
      outcome,
      (sheet.people.length ? sheet.people : [null]).map((person) => ruling({ sheet, person, pack })),
    );
  }
  /** As if typed, so that the browser's own undo brings back what it replaces. */
  function replace(area, text) {
    area.select();
    area.focus();
    document.execCommand("insertText", false, text);
  }

  editor.area.addEventListener("input", () => (changed(), checkDraft()));
  written.addEventListener("input", changed);
  checkDraft();
  const sample = () => (replace(written, starter.case), replace(editor.area, starter.draft));
  return h(
    "div",
    { class: "playground" },
    h(
      "section",
      { class: "drafting" },
      h("header", null, h("h1", null, t("playground.title")), button(t("playground.sample"), sample)),
      h("p", { class: "soft" }, t("playground.lead")),
      editor.element,
    ),
    h(
      "section",
      { class: "trying" },
      h("h2", null, t("playground.findings")),
      status,
      findings,
      h("h2", null, t("playground.try")),
      field(t("playground.case"), written),
      h(
        "div",
        { class: "row" },
        button(t("playground.decide"), attempting(slot, decide), { class: "primary" }),
        openCase() && button(t("playground.open-case"), () => replace(written, openCaseText())),
      ),
      slot,
      outcome,
    ),
  );
}
