// Elements are built here, from text nodes alone, so that nobody's words can become markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  element.append(...present(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else if (name === "value") element.value = value ?? "";
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

/** Like `fill`, but whatever has a `data-key` keeps its focus, and stays open or shut. */
export function redraw(element, ...children) {
  const keyed = (selector) => [...element.querySelectorAll(`${selector}[data-key]`)];
  const folds = new Map(keyed("details").map((fold) => [fold.dataset.key, fold.open]));
  const focused = element.contains(document.activeElement) && document.activeElement;
  const top = element.scrollTop;
  fill(element, ...children);
  for (const fold of keyed("details")) fold.open = folds.get(fold.dataset.key) ?? fold.open;
  element.scrollTop = top;
  if (focused) refocus(focused, element);
}

/** Focus goes to the element, else to what has been drawn in its place, else to `otherwise`. */
export function refocus(element, otherwise) {
  const key = element.dataset.key;
  const heir = element.isConnected ? element : key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (heir && !heir.disabled ? heir : otherwise)?.focus({ preventScroll: true });
}

export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

export const field = (label, control, hint) =>
  h("label", { class: "field" }, h("span", null, label), control, hint && h("small", null, hint));

export const select = (options, value, attributes) =>
  h(
    "select",
    { ...attributes, value },
    options.map((option) => h("option", { value: option.value }, option.label)),
  );

export function radios(legend, name, options, chosen) {
  const one = ({ value, label }) =>
    h("label", null, h("input", { type: "radio", name, value, checked: value === chosen }), label);
  return h("fieldset", { class: "choices" }, h("legend", null, legend), options.map(one));
}

export const fold = (key, summary, attributes, ...children) =>
  h("details", { "data-key": key, ...attributes }, h("summary", { "data-key": `${key}:summary` }, summary), children);

export const pairs = (entries) =>
  h(
    "dl",
    { class: "pairs" },
    entries.map(([term, words]) => h("div", null, h("dt", null, term), h("dd", null, words))),
  );

export const empty = (words) => h("p", { class: "empty" }, words);

export function announce(words) {
  document.getElementById("announcer").textContent = words;
}

export function reveal(elements) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  for (const element of elements) element.classList.add("lit");
  elements[0]?.scrollIntoView({ block: "center" });
}
