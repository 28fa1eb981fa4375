// A long list to choose one thing from, with a box that narrows it.

import { field, fill, h } from "../dom.js";
import { t } from "../words.js";

const folded = (text) => text.normalize("NFKC").toLowerCase();

export function picker(label, name, options) {
  const list = h("select", { name, size: 8, required: true, ondblclick: () => list.form.requestSubmit() });
  function narrow(typed) {
    const words = folded(typed).split(/\s+/);
    const about = (option) => folded(`${option.label} ${option.note} ${option.value}`);
    const found = options.filter((option) => words.every((word) => about(option).includes(word)));
    fill(
      list,
      found.map(({ value, label, note }) => h("option", { value }, note ? t("aside", label, note) : label)),
    );
    list.selectedIndex = typed ? 0 : -1;
  }
  narrow("");
  const search = h("input", { type: "search", autocomplete: "off", oninput: () => narrow(search.value) });
  return [field(t("search"), search), field(label, list)];
}
