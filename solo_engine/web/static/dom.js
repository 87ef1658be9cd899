// Making elements. A string is only ever added as text, so nothing that anyone wrote can become markup.

const LONGEST_PICTURE = 12;

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

function dressed(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

/** `el("p.note", {id: "x"}, "words")`, where the classes and the attributes are optional. */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  return dressed(document.createElement(tag), { class: classes.join(" ") || null, ...attributes }, children);
}

export const svg = (tag, attributes, ...children) =>
  dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace what a node holds. Whatever has a `data-key` stays focused, or open or shut, as it was. */
export function fill(node, ...children) {
  const keyed = () => [...node.querySelectorAll("[data-key]")];
  const before = new Map(keyed().map((each) => [each.dataset.key, each]));
  const focused = document.activeElement;
  node.replaceChildren(...present(children));
  for (const each of keyed()) {
    const old = before.get(each.dataset.key);
    if (old && "open" in old) each.open = old.open;
    if (old && old === focused) each.focus({ preventScroll: true });
  }
}

let lastTouch = -Infinity;

/** A handler that passes over the second half of a double click, which may land on the next turn's button. */
export const singly = (action) => (event) => {
  const touched = event.pointerType === "touch";
  if (event.detail > 1 || (touched && event.timeStamp - lastTouch < 350)) return;
  if (touched) lastTouch = event.timeStamp;
  action(event);
};

export const button = (look, action, ...children) =>
  el(`button${look}`, { type: "button", onclick: singly(action) }, children);

export const curled = (text) =>
  text.replace(/(?<=^|[\s([—])"/g, "“").replace(/(?<=^|[\s([—“])'/g, "‘").replaceAll('"', "”").replaceAll("'", "’");

export const spelled = ({ value, size }) => (size == null ? `${value}` : `${value} of ${size}`);

/** Text as it is, or a meter as pips. */
export function part(value) {
  if (typeof value === "string") return curled(value);
  const size = value.size ?? value.value;
  if (size < 1 || size > LONGEST_PICTURE) return spelled(value);
  const pips = Array.from({ length: size }, (_, n) => el(n < value.value ? "i.full" : "i"));
  return el(`span.meter.${value.shape}`, { role: "img", "aria-label": spelled(value) }, pips);
}

export const pairs = (rows) =>
  el("dl", rows.map(([name, value]) => el("div", el("dt", name), el("dd", part(value)))));

export const notices = (texts) => texts.length > 0 && el("div.notice", texts.map((text) => el("p", text)));
