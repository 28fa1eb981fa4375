// Work for the language models, followed in a dialog until it ends or is stopped.

import { call } from "../api.js";
import { button, h } from "../dom.js";
import { Problem } from "../problems.js";
import { language, t } from "../words.js";

const POLL_MS = 700;

/** The job's result, or nothing if the reader stopped it. */
export async function runJob(kind, written) {
  let job = await call(`v1/jobs/${kind}`, { case: written, lang: language });
  const progress = h("p", { class: "soft", role: "status" });
  const title = t(`job.${kind}`);
  const stop = button(t("job.stop"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("form", null, h("h2", null, title), h("progress"), progress, h("footer", null, stop)),
  );
  document.body.append(dialog);
  dialog.showModal();
  try {
    while (["queued", "running"].includes(job.state)) {
      progress.textContent = t("job.calls", job.done);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!dialog.open) return void (await call(`v1/jobs/${job.id}`, undefined, "DELETE"));
      job = await call(`v1/jobs/${job.id}`);
    }
  } finally {
    dialog.close();
    dialog.remove();
  }
  if (job.state === "failed") throw new Problem("model", job.error);
  return job.result;
}
