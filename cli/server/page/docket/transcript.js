// A debate or a moot trial, as the server sets it out, in a frame where no script runs.

import { query, request } from "../api.js";
import { h } from "../dom.js";
import { address } from "../navigation.js";
import { language, t } from "../words.js";

export async function transcriptView({ id, signal }) {
  const reply = await request(`v1/transcripts/${id}/page${query({ lang: language })}`);
  const href = URL.createObjectURL(await reply.blob());
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  const title = t("transcript.entry", id);
  return h(
    "div",
    { class: "transcript" },
    h(
      "header",
      { class: "toolbar" },
      h("h1", null, title),
      h("a", { href: address("transcripts") }, t("transcript.all")),
      h("a", { class: "button", href, download: `${t("file.transcript")}-${id}.html` }, t("download")),
    ),
    h("iframe", { sandbox: "allow-same-origin", src: href, title }),
  );
}
