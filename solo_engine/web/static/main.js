// Draws whichever parts of the state have changed, and keeps the reader's place.

import { $, el, fill, singly } from "./dom.js";
import { drawLibrary } from "./library.js";
import { prepareMenu } from "./menu.js";
import { drawMoves } from "./moves.js";
import { drawPapers, showPapers } from "./papers.js";
import { drawQuestion } from "./question.js";
import { follow, post, send, state } from "./server.js";
import { drawLive, drawPages } from "./story.js";
import { announce, prepareVoice, tellWhatIsNew } from "./voice.js";

const SCREENS = ["library", "question", "game"];
let screen, liveId, pageBefore, typed;
let following = true;

function showScreen() {
  const first = !screen;
  screen = document.body.dataset.screen = state.screen;
  for (const name of SCREENS) $(name).hidden = name !== screen;
  for (const node of document.querySelectorAll("[data-in-game]")) node.hidden = screen !== "game";
  $("to-library").hidden = screen === "library";
  showPapers(false);
  scrollTo(0, 0);
  if (!first) $(screen).querySelector("h1")?.focus({ preventScroll: true });
}

/** Bring the start of what is new to the top, as far as the page allows, until the reader scrolls. */
function keepPlace() {
  const fresh = $("pages").lastChild !== pageBefore || !$("live").firstChild;
  if (!following) return;
  if (state.moves?.bet && !state.busy) $("moves").firstChild.scrollIntoView({ block: "nearest" });
  else ((fresh && $("pages").lastChild) || $("live")).scrollIntoView({ block: "start" });
}

/** A long passage may push the choices out of sight. */
function pointToMoves() {
  const first = $("moves").querySelector("button")?.getBoundingClientRect();
  $("to-moves").hidden = state.busy || state.moves?.over || !first || first.bottom < $("say").getBoundingClientRect().top;
}

function beginLine() {
  [liveId, following, pageBefore] = [state.live?.id, true, $("pages").lastChild];
  showPapers(false);
}

function drawGame(has) {
  const { game, live, busy, moves } = state;
  if (has("papers", "moves")) drawPapers();
  if (has("moves")) drawMoves();
  if (has("moves") && moves?.bet) announce($("moves").querySelector(".bet").innerText);
  if (has("game")) fill($("commands"), Object.entries(game.commands).map(([name, about]) => el("option", { value: `/${name}` }, about)));
  drawLive();
  $("game-title").textContent = game.title;
  $("moves").ariaBusy = busy;
  $("stop").hidden = !(busy && game.narrating);
  $("send").hidden = !$("stop").hidden;
  if (!busy && live.refused && live.typed === typed && !$("line").value) $("line").value = typed;
  if (!busy && document.activeElement === document.body) $("moves").focus({ preventScroll: true });
  if (!busy) typed = undefined;
  keepPlace();
  pointToMoves();
}

function draw(changes) {
  const has = (...names) => names.some((name) => name in changes);
  const title = state.screen === "game" ? state.game.title : "";
  if (state.screen !== screen) showScreen();
  document.title = title ? `${title} · Solo Engine` : "Solo Engine";
  document.body.dataset.step = state.busy && !state.question ? "" : state.step;
  $("running-title").textContent = title;
  if (state.live?.id !== liveId) beginLine();
  tellWhatIsNew();
  if (has("pages")) drawPages();
  if (screen === "library" && has("screen", "library", "notice")) drawLibrary();
  if (screen === "question" && has("screen", "question", "said")) drawQuestion();
  if (screen === "game") drawGame(has);
  if (screen === "library" && changes.notice?.length) scrollTo(0, 0);
  for (const text of [...(changes.notice ?? []), ...(changes.said ?? []).slice(-1)]) announce(text);
}

function keepDraft() {
  const line = $("line");
  sessionStorage.draft = line.value;
  line.value.startsWith("/") ? line.setAttribute("list", "commands") : line.removeAttribute("list");
}

/** A line that is not taken goes back in the box. An empty one says yes to whatever waits. */
async function sendTyped(event) {
  event.preventDefault();
  const line = $("line").value;
  if (state.busy || !(line.trim() || state.moves?.bet || state.moves?.next_step)) return;
  [typed, $("line").value] = [line, ""];
  if (!(await send(line))) $("line").value ||= line;
  keepDraft();
}

$("line").value = sessionStorage.draft ?? "";
$("line").oninput = keepDraft;
$("say").onsubmit = sendTyped;
$("to-moves").onclick = () => {
  following = false;
  $("moves").focus({ preventScroll: true });
  $("moves").scrollIntoView({ block: "nearest" });
};
for (const name of ["scroll", "resize"]) addEventListener(name, pointToMoves);
$("stop").onclick = singly(() => post("stop"));
$("undo").onclick = singly(() => send("/undo"));
$("earlier").onclick = () => {
  following = false;
  post("earlier");
};
$("to-library").onclick = () => post(state.question ? "answer" : "library");
$("show-papers").onclick = () => showPapers($("show-papers").ariaExpanded !== "true");
for (const name of ["wheel", "touchmove"]) addEventListener(name, () => (following = false), { passive: true });
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
document.fonts.addEventListener("loadingdone", () => screen === "game" && keepPlace());
history.scrollRestoration = "manual";
prepareMenu();
prepareVoice();
follow(draw);
