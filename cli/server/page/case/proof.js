// The proof, which unfolds from an article to its elements, their facts, and the words that support them.

import { button, fold, h } from "../dom.js";
import { address } from "../navigation.js";
import { t } from "../words.js";

const SIGNS = { established: "✓", open: "?", excluded: "✕" };

export const nameOf = (fact) => [fact.act_label, fact.label, fact.day].filter(Boolean).join(" · ");

export function quotes(fact, { pack, showQuote }) {
  const distinct = new Map(fact.quotes.map((said) => [`${said.side} ${said.quote}`, said]));
  return [...distinct.values()].map(({ fact: id, side, quote }) => {
    const speaker = h("small", null, pack.sides[side]);
    if (!quote) return h("div", { class: `quote ${side}` }, speaker);
    const words = [h("q", null, quote), speaker];
    if (!showQuote) return h("div", { class: `quote ${side}` }, words);
    return button(words, () => showQuote(id), { class: `quote ${side}`, title: t("proof.show") });
  });
}

function evidence(fact, bench) {
  const basis = fact.basis !== "claimed" && h("span", { class: "tag" }, t(`basis.${fact.basis}`));
  return h(
    "li",
    { class: "evidence" },
    h("p", null, t("pair", nameOf(fact), ""), h("b", null, fact.words), basis),
    quotes(fact, bench),
  );
}

export function proof(nodes, bench, path, opened = () => false) {
  const seen = new Map();
  const item = (node) => {
    seen.set(node.text, (seen.get(node.text) ?? 0) + 1);
    const key = `${path}/${node.text}/${seen.get(node.text)}`;
    const line = [
      h(
        "span",
        { "class": `sign ${node.status}`, "role": "img", "aria-label": t(`status.${node.status}`) },
        SIGNS[node.status],
      ),
      h("span", null, node.text, node.note && h("small", null, node.note)),
    ];
    if (node.because.length + node.evidence.length === 0) return h("li", { class: "leaf" }, line);
    const law = node.article && bench.linksToLaw && address("law", { article: node.article, on: node.on });
    return h(
      "li",
      null,
      fold(
        key,
        line,
        { open: Boolean(node.joiner) || opened(node) },
        node.evidence.length > 0 &&
          h(
            "ul",
            null,
            node.evidence.map((fact) => evidence(fact, bench)),
          ),
        node.because.length > 0 && proof(node.because, bench, key),
        law && h("a", { href: law }, t("proof.law", node.on)),
      ),
    );
  };
  return h("ul", { class: "proof" }, nodes.map(item));
}
