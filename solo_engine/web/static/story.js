// The column of story.

import { $, curled, el, fill, pairs, part } from "./dom.js";
import { state } from "./server.js";

const HEADINGS = ["title", "heading", "ending"];
const MANUAL_TAGS = /^(p|ul|ol|li|em|strong|code|pre|table|thead|tbody|tr|th|td|blockquote)$/;
export const LABELS = { tip: "Tip", secret: "Revealed" };

const paragraphs = (text) => curled(text).split(/\n+/).map((each) => el("p", each));

function outline(node) {
  if (typeof node === "string") return node;
  const [tag, ...children] = node;
  return el(/^h\d$/.test(tag) ? "h2" : MANUAL_TAGS.test(tag) ? tag : "span", children.map(outline));
}

function passage({ title, lesser, text }) {
  const prose = text ? paragraphs(text) : el("p.waiting", "The Dunemaster thinks…");
  return el(`div.passage${lesser ? ".lesser" : title ? ".critical" : ""}`, title && el("p.banner", title), prose);
}

export function block(it) {
  if (it.kind === "passage") return passage(it);
  if (it.kind === "listing") return el("div.listing", el("h2", it.title), pairs(it.rows));
  if (it.kind === "manual") return el("div.manual", outline(it.outline));
  if (HEADINGS.includes(it.kind)) return el(`h2.${it.kind}`, curled(it.text));
  const dice = it.faces && el("span.dice", { "aria-hidden": "true" }, it.faces.map((face) => el("span.die", `${face}`)));
  const label = LABELS[it.kind] && [el("b.label", LABELS[it.kind]), " "];
  const meter = it.meter && el("span", { "data-clock": it.text.split(" ")[0] }, " ", part(it.meter));
  return el(`p.${it.kind}`, dice, el("span", label, curled(it.text), meter));
}

/** The working of a roll unfolds from the roll itself. */
function blocks(all) {
  const nodes = [];
  for (const it of all) {
    if (it.kind !== "why") nodes.push(block(it));
    const at = it.kind === "why" ? nodes.findLastIndex((node) => node.matches("p.roll")) : -1;
    if (at >= 0) nodes[at] = el("details.why", el("summary.roll", [...nodes[at].childNodes], el("i", "why?")), el("p", it.text));
  }
  return nodes;
}

const drawn = new Map();

/** A page that has not changed is left alone, so that a screen reader keeps its place. */
export function drawPages() {
  const wanted = new Map((state.pages ?? []).map((page) => [JSON.stringify(page), page]));
  for (const [key, node] of drawn) {
    if (wanted.has(key)) continue;
    node.remove();
    drawn.delete(key);
  }
  let previous = null;
  for (const [key, page] of wanted) {
    if (!drawn.has(key)) {
      drawn.set(key, el("div.page", { "data-turn": page.number }, blocks(page.blocks)));
      previous ? previous.after(drawn.get(key)) : $("pages").prepend(drawn.get(key));
    }
    previous = drawn.get(key);
  }
  $("earlier").hidden = !state.pages?.[0]?.number;
}

export function drawLive() {
  const { live, busy, game } = state;
  const waiting = busy && game.narrating && live.playing && !live.blocks.length;
  const spoken = /^[^/].*\s/.test(live.typed) && (waiting || (!busy && !state.moves?.bet));
  fill(
    $("live"),
    spoken && el("p.input", live.typed),
    blocks(live.blocks),
    waiting && el("p.waiting", "The Dunemaster thinks…"),
    state.notice.map((text) => el("p.warning", text)),
  );
}
