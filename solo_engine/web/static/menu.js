// The menu: what can be done with the story, and how it is read.

import { $, button, el, fill } from "./dom.js";
import { send, state } from "./server.js";

const FORMATS = { html: "A web page", md: "Markdown", zip: "Obsidian notes" };

export function exports() {
  const link = ([ending, name]) =>
    el("a.button", { href: `export/${ending}?${new URLSearchParams({ save: state.game.save })}`, download: true }, name);
  return el("div.buttons", Object.entries(FORMATS).map(link));
}

function command(line, name, about, warning) {
  function act() {
    if (warning && !confirm(warning)) return;
    $("menu").close();
    send(line);
  }
  return el("li", button(".entry", act, el("span.name", name), el("span.about", about)));
}

function gameMenu({ narrating, save }) {
  const commands = [
    command("/hint", "Hint", "Something to try"),
    command("/recap", "Recap", "The story so far"),
    narrating && command("/retell", "Retell", "New words for the last passage, with the same dice"),
    command("/veil", "Veil", "Erase the last passage; the roll stays", "Erase the last passage for good?"),
    command("/fork", "Fork", "Play on in a copy, and leave this game as it is"),
    narrating && command("/narration off", "Silence the narrator", "Play with the written text alone"),
    !narrating && state.library.narrator && command("/narration on", "Wake the narrator", "The model tells the story"),
    command("/help", "Help", "All that you can type"),
  ];
  return [el("ul.contents", commands), el("h3", "Export"), el("p.small", `Every turn is saved, as ${save}.`), exports()];
}

function applyTheme() {
  document.documentElement.dataset.theme = localStorage.theme = $("theme").value;
}

export function prepareMenu() {
  $("theme").value = localStorage.theme ?? "";
  $("theme").onchange = applyTheme;
  applyTheme();
  $("show-menu").onclick = () => {
    fill($("game-menu"), state.game && gameMenu(state.game));
    $("menu").showModal();
  };
  $("close-menu").onclick = () => $("menu").close();
}
