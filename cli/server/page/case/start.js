// Where a case begins: a narrative pasted, a file dropped, an example, or nothing at all.

import { call } from "../api.js";
import { button, fill, h } from "../dom.js";
import { go } from "../navigation.js";
import { Problem, problem } from "../problems.js";
import { t } from "../words.js";
import { runJob } from "./jobs.js";
import { open, openCase } from "./store.js";

const KINDS = ".txt,.docx,.pdf,.doc,.html,.htm,.md,.yaml,.yml,.json";
const PREVIEW = 70;

// What was typed stays while the reader looks elsewhere.
let typed = "";

async function readByModels(body) {
  const written = await call("v1/page/unread", body);
  if (written.facts?.length) return body;
  const outcome = await runJob("adjudicate", written);
  return outcome && (await call(`v1/page/worksheet/${outcome.ruling}`)).case;
}

export function startView({ pack, signal }) {
  const { models } = pack;
  const slot = h("div", { class: "outcome" });
  const text = h("textarea", {
    id: "narrative",
    rows: 7,
    placeholder: t(pack.reads ? "start.placeholder" : "start.placeholder.case"),
    value: typed,
  });
  const byModels = h("input", { type: "checkbox", checked: models && !pack.reads });
  text.addEventListener("input", () => (typed = text.value));
  let attempts = 0;

  async function begin(body) {
    const attempt = ++attempts;
    fill(slot, h("p", { class: "soft", role: "status" }, h("progress"), t("start.reading")));
    try {
      if (body.size === 0 || body.trim?.() === "") throw new Problem("no-text");
      const read = byModels.checked ? await readByModels(body) : body;
      if (!read) return fill(slot);
      await open(read);
      if (attempt === attempts && !signal.aborted) go("case");
    } catch (error) {
      if (attempt === attempts) fill(slot, problem(error, body.name));
    }
  }

  function take(files) {
    if (files.length > 1) fill(slot, problem(new Problem("many-files")));
    else if (files.length === 1) begin(files[0]);
  }

  const chooser = h("input", {
    type: "file",
    accept: KINDS,
    hidden: true,
    onchange: () => (take([...chooser.files]), (chooser.value = "")),
  });
  const hovering = (is) => (event) =>
    event.dataTransfer.types.includes("Files") && page.classList.toggle("dropping", is);
  const example = (words) =>
    button(`${[...words].slice(0, PREVIEW).join("")}…`, () => begin((typed = text.value = words)), {
      class: "example",
    });
  const page = h(
    "div",
    { class: "sheet start", ondragover: hovering(true), ondragleave: hovering(false) },
    h("h1", null, t("start.title")),
    h("p", { class: "lead" }, t("start.lead")),
    !pack.reads && !models && h("p", { class: "notice" }, t("problem.no-cues")),
    h("label", { class: "field" }, h("span", null, t("start.narrative")), text),
    h(
      "div",
      { class: "row" },
      button(t("start.read"), () => begin(text.value), { class: "primary" }),
      button(t("start.choose"), () => chooser.click()),
      button(t("start.blank"), () =>
        open({ facts: [] }).then(
          () => go("case"),
          (error) => fill(slot, problem(error)),
        ),
      ),
      openCase() && h("a", { href: "#/case" }, t("start.back")),
      chooser,
    ),
    models && h("label", { class: "tick" }, byModels, t("start.models")),
    slot,
    h("p", { class: "soft" }, t("start.files")),
    pack.examples.length > 0 &&
      h(
        "section",
        null,
        h("h2", null, t("start.examples")),
        h("div", { class: "examples" }, pack.examples.map(example)),
      ),
  );
  document.addEventListener(
    "drop",
    (event) => (page.classList.remove("dropping"), take([...event.dataTransfer.files])),
    { signal },
  );
  return page;
}
