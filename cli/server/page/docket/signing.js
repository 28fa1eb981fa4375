// A named person signs a ruling, or disagrees with it.

import { call } from "../api.js";
import { ask } from "../dialog.js";
import { empty, field, h, radios } from "../dom.js";
import { Problem } from "../problems.js";
import { moment, t } from "../words.js";

const stance = (agrees) => t(agrees ? "sign.agrees" : "sign.disagrees");

/** `ruling()` gives the ruling's number, and may first have to file it. */
export function signOff(ruling) {
  const stances = ["true", "false"].map((value) => ({ value, label: t(`sign.${value}`) }));
  return ask({
    title: t("sign"),
    note: t("sign.hint"),
    body: [
      field(t("sign.name"), h("input", { name: "person", required: true, maxlength: 200, autocomplete: "name" })),
      radios(t("sign.stance"), "agrees", stances, "true"),
      field(t("sign.note"), h("textarea", { name: "note", rows: 3, maxlength: 10000 })),
    ],
    label: t("sign.submit"),
    async submit(signing) {
      if (!/\p{L}/u.test(signing.person)) throw new Problem("signer");
      return call(`v1/docket/${await ruling()}/sign-offs`, signing);
    },
  });
}

export const signature = ({ person, agrees }) =>
  h("span", { class: `signature ${agrees ? "agrees" : "disagrees"}` }, t("pair", person, stance(agrees)));

export function signatures(signed) {
  const item = (one) =>
    h("li", null, signature(one), h("time", null, moment(one.created)), one.note && h("p", null, one.note));
  return signed.length > 0 ? h("ul", { class: "signatures" }, signed.map(item)) : empty(t("sign.none"));
}
