// The law in force on any day: a list to search, and one article at a time.

import { call, query } from "../api.js";
import { empty, field, fill, h, redraw } from "../dom.js";
import { following } from "../latest.js";
import { address, note } from "../navigation.js";
import { problem } from "../problems.js";
import { day, format, language, t } from "../words.js";
import { article } from "./article.js";

const TYPING_MS = 200;

/** An article's number as the pack has it, however it is cited. */
const numbered = (typed) =>
  typed
    .normalize("NFKC")
    .replace(
      /第?\s*([\d.-]+)\s*条(?:之([一二三四五六七八九]))?/g,
      (_, id, added) => ` ${id}${added ? `-${"一二三四五六七八九".indexOf(added) + 1}` : ""} `,
    )
    .replace(/(?:\bart(?:icle|\.)?|§)\s*(?=\d)/gi, "");

function step(event) {
  const item = event.target.closest("li");
  const next = { ArrowDown: item?.nextSibling, ArrowUp: item?.previousSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.firstChild.focus();
}

export function lawView({ asked, pack, signal }) {
  const on = h("input", { type: "date", value: asked.on ?? day(new Date()), max: "9999-12-31", required: true });
  const words = h("input", { type: "search", value: asked.q, placeholder: t("law.search.hint"), maxlength: 200 });
  const [count, list] = [h("p", { class: "soft", role: "status" }), h("ul", { class: "articles", onkeydown: step })];
  const reading = h("section", { "class": "reading", "tabindex": -1, "aria-label": t("law.article") });
  let chosen = asked.article;

  const place = (article = chosen) => ({ on: on.value, q: words.value, article });

  /** The list is one stop for the Tab key, however long it is. */
  function markChosen() {
    const links = [...list.querySelectorAll("a")];
    const stop = links.find((link) => link.dataset.article === chosen) ?? links[0];
    for (const link of links) {
      link.ariaCurrent = String(link.dataset.article === chosen);
      link.tabIndex = link === stop ? 0 : -1;
    }
    return stop;
  }

  function entry({ id, title, summary }) {
    function onclick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState(null, "", address("law", place((chosen = id))));
      markChosen();
      read(0);
      reading.focus();
    }
    const link = { "href": address("law", place(id)), "data-article": id, "title": summary, onclick };
    return h("li", null, h("a", link, h("span", null, format(pack.article, id)), title));
  }

  const search = following(
    () => call(`v1/articles${query({ on: on.value, q: numbered(words.value) })}`),
    ({ value, error }) => {
      fill(
        count,
        error ? problem(error) : t(value.articles.length ? "law.count" : "law.none", value.articles.length, value.on),
      );
      fill(list, value?.articles.map(entry));
      list.scrollTop = (markChosen()?.offsetTop ?? 0) - list.clientHeight / 3;
    },
    TYPING_MS,
    signal,
  );
  const read = following(
    async () => chosen && call(`v1/page/article${query({ name: chosen, on: on.value, lang: language })}`),
    ({ value, error }) =>
      redraw(reading, error ? problem(error) : value ? texts(value.articles) : empty(t("law.choose"))),
    TYPING_MS,
    signal,
  );

  /** A number may stand for several rules. The one that has it exactly is the one meant. */
  function texts(articles) {
    const exact = articles.filter(({ id }) => id === chosen);
    return (exact.length > 0 ? exact : articles).map((text) => article(text, pack, onDay));
  }
  function onDay(written) {
    on.value = written;
    changed(read, search);
  }
  function changed(...requests) {
    if (!on.value) return;
    note("law", place());
    for (const request of requests) request();
  }
  on.addEventListener("input", () => changed(read, search));
  words.addEventListener("input", () => changed(search));
  search(0);
  read(0);
  return h(
    "div",
    { class: "law" },
    h(
      "section",
      { class: "index" },
      h("h1", null, pack.title),
      h("div", { class: "filters" }, field(t("law.on"), on), field(t("search"), words)),
      count,
      list,
    ),
    reading,
  );
}
