// Requests to the server that served the page. Where it demands a token, the reader is asked for it once.

import { ask } from "./dialog.js";
import { field, h } from "./dom.js";
import { Problem } from "./problems.js";
import { session } from "./storage.js";
import { language, t } from "./words.js";

let token = session.get("token");
let asking = null;

async function send(path, options, key) {
  const headers = { ...options.headers, ...(key && { authorization: `Bearer ${key}` }) };
  try {
    return await fetch(path, { ...options, headers });
  } catch {
    throw new Problem("offline");
  }
}

async function askForToken() {
  await ask({
    title: t("token.title"),
    note: t("token.note"),
    body: field(t("token.label"), h("input", { name: "key", type: "password", required: true, autocomplete: "off" })),
    label: t("token.submit"),
    async submit({ key }) {
      const typed = key.trim();
      if (!/^[!-~]+$/.test(typed) || (await send("v1/page/starter", {}, typed)).status === 401) {
        throw new Problem("wrong-token");
      }
      session.set("token", (token = typed));
    },
  });
  asking = null;
}

export const query = (values) =>
  `?${new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== ""))}`;

/** A body is a file or text, sent as it is, or else data, sent as JSON. */
export async function request(path, body, method = body === undefined ? "GET" : "POST") {
  const raw = body === undefined || body instanceof Blob || typeof body === "string";
  const headers = { "content-type": raw ? "application/octet-stream" : "application/json" };
  const options = { method, headers, body: raw ? body : JSON.stringify(body) };
  const tried = token;
  let reply = await send(path, options, tried);
  if (reply.status === 401) {
    if (token === tried) await (asking ??= askForToken());
    reply = await send(path, options, token);
  }
  if (reply.ok) return reply;
  const { code, error } = await reply.json().catch(() => ({ code: "fault", error: `HTTP ${reply.status}` }));
  throw new Problem(code, error);
}

export const call = async (...asked) => (await request(...asked)).json();

const remembered = new Map();

/** For what cannot change while the server runs. A failure is not remembered. */
export function once(path) {
  if (!remembered.has(path)) {
    remembered.set(path, call(path));
    remembered.get(path).catch(() => remembered.delete(path));
  }
  return remembered.get(path);
}

export const glossary = () => once(`v1/page/glossary${query({ lang: language })}`);
export const fieldsOf = async (action) => (await once(`v1/page/fields${query({ action, lang: language })}`)).fields;
