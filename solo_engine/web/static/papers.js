// What lies beside the story: clocks, sheets, the map, things, people and threads.

import { $, button, el, fill, pairs, part, svg } from "./dom.js";
import { fight } from "./moves.js";
import { send, state } from "./server.js";

const ROW_REM = 3.6;

const fold = (look, key, summary, open, ...children) =>
  el(`details${look}`, { "data-key": key, open }, el("summary", { "data-key": `${key} summary` }, summary), children);

const section = (title, ...children) => fold(".paper", title, el("h2", title), true, children);
const list = (title, rows) => rows.length > 0 && section(title, pairs(rows));
const person = ([name, about]) => fold(".sheet", `person ${name}`, name, false, el("p", about));
const clock = ([name, meter]) => el("span", name, " ", part(meter));

/** `x` and `y` run from 0 to 1. */
function map({ places, ways, rows }) {
  const at = Object.fromEntries(places.map((place) => [place.id, place]));
  const [x, y] = [(id) => `${at[id].x * 100}%`, (id) => `${at[id].y * 100}%`];
  const lines = ways.map(([from, to]) => svg("line", { x1: x(from), y1: y(from), x2: x(to), y2: y(to) }));
  const marks = places.map(({ id, name, here, visited }) => {
    const mark = button(`.place${visited ? ".visited" : ""}`, () => send(`go to ${name}`), el("span", name));
    mark.ariaLabel = here ? `${name}: you are here` : `Go to ${name}`;
    mark.disabled = here;
    Object.assign(mark.style, { left: x(id), top: y(id) });
    return mark;
  });
  const drawing = el("div.map", svg("svg", { "aria-hidden": "true" }, lines), marks);
  drawing.style.height = `${rows * ROW_REM}rem`;
  return drawing;
}

export function drawPapers() {
  const { papers, moves } = state;
  if (!papers) return [$("papers"), $("glance")].forEach((node) => fill(node));
  const standing = [papers.day > 1 && `Day ${papers.day}`, papers.debts > 0 && `Debts ${papers.debts}`].filter(Boolean);
  const sheet = ({ name, rows }, n) => fold(".sheet", `sheet ${name}`, el("span", papers.party[n].map(part)), false, pairs(rows));
  fill($("glance"), papers.clocks.map(clock));
  fill(
    $("papers"),
    moves.fight && fight(moves.fight),
    papers.goal && el("p.goal", papers.goal),
    standing.length > 0 && el("p.small", standing.join(" · ")),
    el("div.clocks", papers.clocks.map(clock)),
    section("The party", papers.sheets.map(sheet)),
    papers.map && section("Map", map(papers.map)),
    list("Threads", papers.threads),
    list("Things", papers.things),
    papers.people.length > 0 && section("People", papers.people.map(person)),
  );
}

/** On a narrow screen the papers take the story's place. */
export function showPapers(shown) {
  if (shown === document.body.classList.contains("at-papers")) return;
  document.body.classList.toggle("at-papers", shown);
  $("show-papers").ariaExpanded = shown;
  $("show-papers").textContent = shown ? "Story" : "Table";
  shown ? scrollTo(0, 0) : $("moves").scrollIntoView({ block: "end" });
}
