// The first page: saves to continue, stories to begin, packs, and the narrator.

import { $, button, el, fill, notices } from "./dom.js";
import { post, state } from "./server.js";

const SAVES_IN_SIGHT = 3;
const ticked = new Set();

const entry = (action, title, about, aside) =>
  el("li", button(".entry", action, el("span.name", title), aside && el("span.aside", aside), el("span.about", about)));

function save({ name, title, party, turn, over, played, fault }) {
  if (fault) return el("li.small", fault);
  const about = `With ${party}. ${over ? "Ended at turn" : "Turn"} ${turn}, ${played}.`;
  return entry(() => post("resume", { name }), title, about, name);
}

function saves(all) {
  const [recent, older] = [all.slice(0, SAVES_IN_SIGHT), all.slice(SAVES_IN_SIGHT)];
  return [
    el("h2", "Continue"),
    el("ul.contents", recent.map(save)),
    older.length > 0 && el("details", el("summary", `${older.length} more`), el("ul.contents", older.map(save))),
  ];
}

const chosenPacks = () => state.library.packs.filter(({ id }) => ticked.has(id));

const story = ({ id, title, blurb, rules }) =>
  entry(() => post("start", { name: id, packs: chosenPacks().map((pack) => pack.id) }), title, blurb, state.library.games[rules]);

function sayPacks() {
  const titles = chosenPacks().map(({ title }) => title);
  $("with-packs").textContent = titles.length ? `With ${titles.join(", ")}` : "";
}

function pack({ id, title, blurb }) {
  const onchange = ({ target }) => {
    ticked[target.checked ? "add" : "delete"](id);
    sayPacks();
  };
  const box = el("input", { type: "checkbox", checked: ticked.has(id), onchange });
  return el("label.tick", box, el("span", el("b", title), " ", el("span.small", blurb)));
}

const encoded = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, reader.result.split(",")[1] ?? ""]);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

function importer() {
  const files = el("input", { type: "file", multiple: true, required: true });
  const name = el("input", { type: "text", maxlength: 60 });
  async function onsubmit(event) {
    event.preventDefault();
    post("import", { name: name.value, files: await Promise.all([...files.files].map(encoded)) });
  }
  return el(
    "details",
    { "data-key": "import" },
    el("summary", "Import a file"),
    el(
      "form.fields",
      { onsubmit },
      el("label", "Character cards, lorebooks or tables", files),
      el("label", "The pack’s name, if not the file’s", name),
      el("button", "Import"),
    ),
  );
}

function narrator({ narrator, offline }) {
  if (offline) return el("p", "Playing offline, as you asked. Start again without --offline to use a model.");
  return [
    el("p", narrator || "None is set up, and the game is whole without one. A model adds its own prose and rulings."),
    button("", () => post("setup"), narrator ? "Change the model" : "Set up a model"),
  ];
}

const embedding = () => [
  el("h2", "Your own words"),
  el("p", "With no narrator, a small extra file helps the game understand what you type. It runs on this computer."),
  button("", () => post("download"), "Download 24 MB from huggingface.co"),
];

export function drawLibrary() {
  const { library, notice, imported } = state;
  if (imported) ticked.add(imported);
  fill(
    $("shelves"),
    notices(notice),
    library.saves.length > 0 && saves(library.saves),
    el("h2", "Begin a story"),
    el("p.small", { id: "with-packs" }),
    el("ul.contents", library.stories.map(story)),
    el("h2", "Packs"),
    el("p", "A pack brings its people, places and lore. Tick any that the next story should have. An open story is played in the setting that you tick, or else in one that suits its premise."),
    library.packs.map(pack),
    importer(),
    el("h2", "The narrator"),
    narrator(library),
    library.offers_embedding && embedding(),
  );
  sayPacks();
}
