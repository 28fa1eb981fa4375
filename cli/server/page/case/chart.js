// The statutory range, the lawful range, the recommendation and similar cases, on one axis of months.

import { fold, h } from "../dom.js";
import { t } from "../words.js";

const STEPS = [1, 2, 3, 6, 12, 24, 36, 60, 120, 240, 600];
const MOST_TICKS = 5;
// The share of the width for each sanction that has no term.
const SLOT = 17;

function axisOf(marks) {
  const ends = marks.flatMap((mark) => [mark.low, mark.high]).filter((end) => end !== null);
  const slots = [...new Set(marks.filter((mark) => mark.beyond).map((mark) => mark.label))];
  const longest = Math.max(...ends, 1) * (marks.some((mark) => mark.isEndless) ? 1.5 : 1);
  const step = STEPS.find((step) => longest / step <= MOST_TICKS - slots.length) ?? longest;
  const count = ends.length ? Math.ceil(longest / step) : 0;
  const width = count ? Math.max(100 - (slots.length && 6 + SLOT * slots.length), 30) : 0;
  const slotWidth = (100 - (count && width + 6)) / slots.length;
  const at = (months) => (count ? (Math.min(months, count * step) / (count * step)) * width : 0);
  const slotAt = (label) => 100 - slotWidth * (slots.length - slots.indexOf(label) - 0.5);
  const words = (months) => (!months ? "0" : step % 12 ? t("chart.months", months) : t("chart.years", months / 12));
  const ticks = Array.from({ length: count && count + 1 }, (_, place) => [at(place * step), words(place * step)]);
  return {
    at,
    place: (mark) => (mark.beyond ? slotAt(mark.label) : at(mark.low ?? 0)),
    ticks: [...ticks, ...slots.map((label) => [slotAt(label), label])],
  };
}

const from = (left, width) => ({ "--left": `${left}%`, ...(width !== undefined && { "--width": `${width}%` }) });

function bar(mark, axis, kind) {
  const [left, right] = [axis.place(mark), axis.at(mark.high ?? Infinity)];
  return h("i", {
    class: `bar ${kind}${mark.isEndless ? " endless" : ""}`,
    title: mark.words,
    style: from(left, right - left),
  });
}

const dot = (mark, axis, kind) => h("i", { class: `dot ${kind}`, title: mark.words, style: from(axis.place(mark)) });

/** Words stand after what they name, or before it, or else on it. */
function caption(words, left, right) {
  const [side, at] = right <= 62 ? ["after", right] : left >= 38 ? ["before", left] : ["within", left];
  return h("span", { class: `caption ${side}`, style: from(at) }, words);
}

function rangeLanes(marks, axis, kind) {
  const lanes = marks
    .filter((mark) => !mark.beyond)
    .map((mark) => [
      bar(mark, axis, kind),
      caption(
        mark.label,
        axis.place(mark),
        mark.high === null || marks.some((one) => one.beyond) ? 100 : axis.at(mark.high),
      ),
    ]);
  const beyond = marks.filter((mark) => mark.beyond).map((mark) => dot(mark, axis, `${kind} block`));
  return [...lanes.slice(0, -1), [lanes.at(-1), beyond]];
}

/** Cases that would hide one another go on separate lanes. */
function similarLanes(marks, axis) {
  const lanes = [];
  for (const mark of marks) {
    const free = lanes.find((lane) => lane.every((other) => Math.abs(axis.place(other) - axis.place(mark)) > 3));
    if (free) free.push(mark);
    else lanes.push([mark]);
  }
  return lanes.map((lane) => lane.map((mark) => dot(mark, axis, "similar")));
}

function similarList(similar) {
  const item = (one) =>
    h(
      "li",
      null,
      h("b", null, one.words),
      h("small", null, [one.case, one.charges.join(t("list")), one.judged].filter(Boolean).join(" · ")),
      h("p", null, one.excerpt),
    );
  return fold(
    "similar",
    t("chart.similar.list", similar.length),
    null,
    h("ul", { class: "similar" }, similar.map(item)),
  );
}

export function chart({ statutory, lawful, recommended, likely, similar }) {
  const stretches = (marks) => marks.map((mark) => ({ ...mark, isEndless: !mark.beyond && mark.high === null }));
  const ranges = { statutory: stretches(statutory), lawful: stretches(lawful) };
  const given = similar.map((one) => one.mark).filter(Boolean);
  const axis = axisOf([...ranges.statutory, ...ranges.lawful, recommended, likely, ...given].filter(Boolean));

  function row(name, marks, lanes) {
    const words = t("pair", t(`chart.${name}`), marks.map((mark) => mark.words).join(t("clauses")));
    const track = h(
      "div",
      { "class": "track", "role": "img", "aria-label": words },
      lanes.map((lane) => h("div", { class: "lane" }, lane)),
    );
    return h("div", { class: `plot ${name}` }, h("span", null, t(`chart.${name}`)), track);
  }

  const advice = recommended && [likely && bar(likely, axis, "likely"), dot(recommended, axis, "recommended")];
  const adviceAt = recommended && axis.place(recommended);
  return [
    h(
      "figure",
      { class: "chart" },
      h(
        "div",
        { "class": "grid", "aria-hidden": "true" },
        axis.ticks.map(([at, words]) => h("i", { style: from(at) }, h("span", null, words))),
      ),
      Object.entries(ranges).map(
        ([name, marks]) => marks.length > 0 && row(name, marks, rangeLanes(marks, axis, name)),
      ),
      recommended &&
        row("recommended", [recommended, likely].filter(Boolean), [
          advice,
          caption(recommended.label, adviceAt, adviceAt),
        ]),
      given.length > 0 && row("similar", given, similarLanes(given, axis)),
    ),
    likely && h("p", { class: "soft" }, t("chart.likely")),
    similar.length > 0 ? similarList(similar) : recommended && h("p", { class: "soft" }, t("chart.similar.none")),
  ];
}
