// The masthead, and the view that the address names.

import { glossary } from "./api.js";
import { startView } from "./case/start.js";
import { caseView } from "./case/view.js";
import { entryView } from "./docket/entry.js";
import { rulingsView, transcriptsView } from "./docket/lists.js";
import { transcriptView } from "./docket/transcript.js";
import { button, empty, fill, h, redraw } from "./dom.js";
import { lawView } from "./law/browser.js";
import { playgroundView } from "./law/playground.js";
import { Problem, problem } from "./problems.js";
import { language, switchLanguage, t } from "./words.js";

const SECTIONS = ["case", "docket", "law", "playground"];
// An address, the section that it belongs to, and its view.
const ROUTES = [
  [/^(?:case)?$/, "case", caseView],
  [/^new$/, "case", startView],
  [/^docket$/, "docket", rulingsView],
  [/^docket\/(\d+)$/, "docket", entryView],
  [/^transcripts$/, "docket", transcriptsView],
  [/^transcripts\/(\d+)$/, "docket", transcriptView],
  [/^law$/, "law", lawView],
  [/^playground$/, "playground", playgroundView],
];
const SLOW_MS = 200;

const view = document.getElementById("view");
let visit = new AbortController();

function masthead(section, title) {
  const link = (name) =>
    h("a", { "href": `#/${name}`, "data-key": name, "aria-current": name === section && "page" }, t(`nav.${name}`));
  const translate = () => {
    switchLanguage();
    show();
  };
  redraw(
    document.getElementById("masthead"),
    button(t("skip"), () => view.focus(), { "class": "skip", "data-key": "skip" }),
    h("span", { class: "brand" }, h("img", { src: "page/icon.svg", alt: "" }), h("b", null, "Lexhorn")),
    h("nav", { "aria-label": t("nav") }, SECTIONS.map(link)),
    h("span", { class: "pack" }, title),
    button(t("other-language"), translate, { "data-key": "language", "lang": language === "zh" ? "en" : "zh-CN" }),
  );
}

/** A view is given a signal, which aborts when the reader leaves it. Whatever it then returns is dropped. */
async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [, path, search] = /^#?\/?([^?]*)\??(.*)/.exec(location.hash);
  const [pattern, section, build] = ROUTES.find(([pattern]) => pattern.test(path)) ?? [];
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  document.title = section ? `${t(`nav.${section}`)} · Lexhorn` : "Lexhorn";
  masthead(section, document.querySelector(".pack")?.textContent);
  const slow = setTimeout(() => signal.aborted || fill(view, empty(t("loading"))), SLOW_MS);
  let content;
  try {
    if (!build) throw new Problem("not-found");
    const pack = await glossary();
    document.querySelector(".pack").textContent = pack.title;
    const asked = Object.fromEntries(new URLSearchParams(search));
    content = await build({ id: pattern.exec(path)[1], asked, pack, signal });
  } catch (error) {
    content = h("div", { class: "sheet" }, problem(error), button(t("retry"), show));
  }
  clearTimeout(slow);
  if (!signal.aborted) fill(view, content);
}

addEventListener("hashchange", async () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  await show();
  scrollTo(0, 0);
  view.focus({ preventScroll: true });
});
// A file dropped where nothing takes it would replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
show();
