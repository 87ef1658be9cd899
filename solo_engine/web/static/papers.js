// What lies beside the story: clocks, sheets, the map, things, people and threads.

import { $, button, el, fill, pairs, part, svg } from "./dom.js";
import { fight } from "./moves.js";
import { send, state } from "./server.js";

const fold = (look, key, summary, open, ...children) =>
  el(`details${look}`, { "data-key": key, open }, el("summary", { "data-key": `${key} summary` }, summary), children);

const section = (title, ...children) => fold(".paper", title, el("h2", title), true, children);
const list = (title, rows) => rows.length > 0 && section(title, pairs(rows));
const person = ([name, about]) => fold(".sheet", `person ${name}`, name, false, el("p", part(about)));
const clock = ([name, meter]) => el("span", { "data-clock": name }, name, " ", part(meter));

function mark({ name, here, visited, barred, note }, [left, top]) {
  const look = `.place${visited ? ".visited" : ""}${here ? ".here" : ""}${barred ? ".barred" : ""}`;
  const node = button(look, () => send(`Go to ${name}`), el("span", part(name.replace(/^The /, ""))));
  node.ariaLabel = here ? `${name}: you are here` : barred ? `${name}: no way back` : `Go to ${name}`;
  node.disabled = here;
  node.title = note;
  Object.assign(node.style, { left, top });
  return node;
}

const extent = (numbers) => [Math.min(...numbers), 1 + Math.max(...numbers) - Math.min(...numbers)];

/** A place's `cell` is its column and its row. */
function map({ places, ways }) {
  const cells = Object.values(places).map(({ cell }) => cell);
  const [[left, columns], [top, rows]] = [0, 1].map((axis) => extent(cells.map((cell) => cell[axis])));
  const spot = ({ cell: [x, y] }) => [`${((x - left + 0.5) / columns) * 100}%`, `${((y - top + 0.3) / rows) * 100}%`];
  const lines = ways.map(([from, to]) => {
    const [[x1, y1], [x2, y2]] = [spot(places[from]), spot(places[to])];
    return svg("line", { x1, y1, x2, y2 });
  });
  const marks = Object.values(places).map((place) => mark(place, spot(place)));
  const drawing = el("div.map", svg("svg", { "aria-hidden": "true" }, lines), marks);
  drawing.style.setProperty("--columns", columns);
  drawing.style.setProperty("--rows", rows);
  return drawing;
}

export function drawPapers() {
  const { papers, moves } = state;
  if (!papers) return [$("papers"), $("glance")].forEach((node) => fill(node));
  const { day, pressure, debts } = papers;
  const standing = [(day > 1 || pressure) && `Day ${day}`, pressure, debts > 0 && `Debts ${debts}`].filter(Boolean);
  const sheet = ({ name, rows }, n) => fold(".sheet", `sheet ${name}`, el("span", papers.party[n].map(part)), false, pairs(rows));
  fill($("glance"), papers.clocks.map(clock), pressure && el("span", part(pressure)));
  fill(
    $("papers"),
    moves.fight && fight(moves.fight),
    papers.goal && el("p.goal", papers.goal),
    standing.length > 0 && el("p.small", standing.join(" · ")),
    el("div.clocks", papers.clocks.map(clock)),
    section("The party", papers.sheets.map(sheet)),
    Object.keys(papers.places).length > 1 && section("Map", map(papers)),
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
