// A ruling as it was filed, with its sign-offs. It cannot be changed, but a copy can.

import { call, query, request } from "../api.js";
import { createBench } from "../case/bench.js";
import { part } from "../case/ruling.js";
import { open } from "../case/store.js";
import { button, h, redraw } from "../dom.js";
import { downloads } from "../downloads.js";
import { address, go } from "../navigation.js";
import { attempting } from "../problems.js";
import { language, moment, t } from "../words.js";
import { signatures, signOff } from "./signing.js";

export async function entryView({ id, pack }) {
  const [entry, sheet] = await Promise.all([
    call(`v1/docket/${id}`),
    call(`v1/page/worksheet/${id}${query({ lang: language })}`),
  ]);
  const [slot, signed] = [h("div", { class: "alerts" }), h("div", null, signatures(entry.sign_offs))];
  async function sign() {
    const made = await signOff(() => id);
    if (made) redraw(signed, signatures((entry.sign_offs = [...entry.sign_offs, made])));
  }
  const copy = attempting(slot, () => open(sheet.case).then(() => go("case")));
  const transcript = (number) => h("a", { href: address(`transcripts/${number}`) }, t("transcript.entry", number));
  const bench = createBench(pack);
  bench.show(sheet, {
    before: [
      sheet.another_pack && h("p", { class: "notice" }, t("docket.another-pack")),
      h("section", { class: "signing" }, signed, button(t("sign"), sign, { "class": "primary", "data-key": "sign" })),
    ],
    after: [
      entry.transcript_ids.length > 0 &&
        part("hearings", t("docket.tab.transcripts"), h("div", { class: "row" }, entry.transcript_ids.map(transcript))),
      part(
        "documents",
        t("download"),
        downloads({
          sheet,
          judgment: (format) => request(`v1/docket/${id}/judgment${query({ format, lang: language })}`),
          certificate: () => request(`v1/docket/${id}/certificate`),
        }),
      ),
    ],
  });
  const bar = h(
    "header",
    { class: "toolbar" },
    h("h1", null, [t("docket.entry", id), entry.case].filter(Boolean).join(" · ")),
    h("span", { class: "soft" }, t("pair", t("docket.filed"), moment(entry.created))),
    button(t("docket.copy"), copy),
  );
  return h("div", { class: "bench" }, bar, slot, bench.elements);
}
