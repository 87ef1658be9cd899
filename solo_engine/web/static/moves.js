// What can be done now: the choices, a bet that waits, and a fight.

import { $, button, el, fill, part } from "./dom.js";
import { exports } from "./menu.js";
import { post, send, state } from "./server.js";
import { block } from "./story.js";

const MOST_UNFOLDED = 4;

const saying = (line, label, look = "") => button(look, () => send(line), label);

/** A `brief` row sits under its verb and its group's gloss. What its label has in brackets becomes its small print. */
function choice({ input, verb, label, odds, detail }, brief) {
  const [, name, about] = brief ? label.match(/^(.*?) ?(?:\(([^()]*)\))?$/s) : [, label, detail];
  const node = button(
    ".choice",
    () => send(input),
    el("span.number", input),
    " ",
    el("span.name", brief && name && verb && el("span.unseen", `${verb} `), part(name || verb)),
    " ",
    odds && el("span.odds", odds),
    " ",
    about && el("span.about", part(about)),
  );
  node.dataset.key = input;
  return node;
}

const unaimed = (row) => choice({ ...row, label: "", detail: [row.label.slice(1, -1), row.detail].filter(Boolean).join(", ") });

/** In a fight, the rows of one verb share a line and a gloss. */
function actions(rows) {
  return [...Map.groupBy(rows, (row) => row.verb)].map(([verb, group], place) => {
    const gloss = [...new Set(group.map((row) => row.detail).filter(Boolean))].join("; ");
    const named = group.some((row) => /^[^(]/.test(row.label)) && el("b", verb, " ");
    const buttons = el("div.buttons", group.map((row) => choice(row, true)));
    if (!named) return el("div.action", el("div.buttons", group.map(unaimed)));
    if (place > 0 && group.length > MOST_UNFOLDED) {
      return el("details.action.wide", { "data-key": verb }, el("summary.small", named, `${group.length} ways. `, gloss), buttons);
    }
    return el(`div.action${group.length > 1 ? ".wide" : ""}`, el("p.small", named, gloss), buttons);
  });
}

function choices({ rows, asking }) {
  if (asking === "die") return el("div.buttons.faces", rows.map(({ input }) => saying(input, input, ".die")));
  if (rows[0]?.verb) return el("div.actions", actions(rows));
  return el("ul.choices", rows.map((row) => el("li", choice(row))));
}

const figure = ({ name, health, notes, acting }) =>
  el(
    `li.figure${acting ? ".acting" : ""}`,
    el("span.name", name, acting && el("span.unseen", ", to act")),
    " ",
    part(health),
    notes.length > 0 && el("span.small", notes.join(", ")),
  );

export function fight({ title, ranks, footer }) {
  const rank = ({ name, ours, figures }) =>
    el(`div.rank.${ours ? "ours" : "theirs"}`, el("h3", name), el("ul", figures.map(figure)));
  return el("div.fight", el("h2", title), ranks.filter((each) => each.figures.length).map(rank), footer.map(block));
}

function overrule() {
  $("line").value = "/overrule ";
  $("line").focus();
}

function bet({ words, lines, odds, stakes, improvised, may_hand_over }) {
  const side = (name, text) => el(`div.${name.toLowerCase()}`, el("dt", name), el("dd", text));
  const others = may_hand_over ? state.papers.sheets.map(({ name }) => saying(name, name, ".quiet")) : [];
  return el(
    "div.bet",
    el("div.top", el("h2", words), odds && el("p.odds", odds)),
    lines.map(block),
    stakes && [el("dl.stakes", side("Win", stakes.won), side("Lose", stakes.lost)), stakes.note && el("p.small", stakes.note)],
    el(
      "div.buttons",
      saying("roll", odds && odds !== "100%" ? "Roll" : "Go ahead", ".solid"),
      saying("no", "Not that"),
      improvised && button(".quiet", overrule, "Overrule"),
    ),
    others.length > 0 && el("p.small.rollers", "Who rolls: ", others),
  );
}

const theEnd = ({ onward }) => [
  el("h2", "The end"),
  onward && el("p", saying("/next", "Play on in the same world")),
  el("p.small", "Keep the story:"),
  exports(),
  el("p", button(".solid", () => post("library"), "Back to the library")),
];

export function drawMoves() {
  const { moves } = state;
  if (!moves || moves.over) return fill($("moves"), moves && theEnd(moves));
  const heading = moves.fight ? `${moves.fight.actor} to act` : moves.task;
  fill(
    $("moves"),
    moves.bet && bet(moves.bet),
    moves.next_step && el("p", saying("yes", `Next: ${moves.next_step}`, ".solid")),
    moves.fight ? fight(moves.fight) : !moves.asking && moves.company.map(block),
    heading && el("div.top", el("h2", heading), moves.fight && saying("/auto", "Fight on for me", ".quiet")),
    choices(moves),
    moves.resting && el("p.hint", `${moves.resting} rolled last, so these fall to someone else.`),
    moves.onward && el("p.hint", moves.onward),
    moves.hurry && el("p.warning", moves.hurry),
  );
}
