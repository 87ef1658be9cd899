// Saying what is new, once: to a screen reader, and aloud if that is switched on.

import { $, el, fill, spelled } from "./dom.js";
import { state } from "./server.js";
import { LABELS } from "./story.js";

const STORY = ["title", "heading", "scene", "story", "prose", "passage", "secret", "ending", "question"];
let line, said;

/** A voice that is not on the device would send the story to its maker. */
function localVoice() {
  const local = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const english = local.filter((voice) => voice.lang.startsWith("en"));
  return english.find((voice) => voice.default) ?? english[0] ?? local[0];
}

function offerVoice() {
  const voice = localVoice();
  $("aloud").disabled = !voice;
  $("aloud").checked = Boolean(voice && localStorage.aloud);
  $("voice").textContent = voice ? `With ${voice.name}, on this device.` : "This browser has no voice on the device itself.";
}

function readAloud(blocks) {
  const voice = $("aloud").checked && localVoice();
  for (const { text } of voice ? blocks.filter((block) => STORY.includes(block.kind)) : []) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }
}

export function prepareVoice() {
  window.speechSynthesis?.addEventListener("voiceschanged", offerVoice);
  offerVoice();
  $("aloud").onchange = () => {
    localStorage.aloud = $("aloud").checked ? "on" : "";
    speechSynthesis.cancel();
    readAloud(state.pages?.at(-1)?.blocks ?? []);
  };
}

export const announce = (text) => $("announced").append(el("p", text));

function words({ kind, title, text, meter }) {
  if (kind === "listing" || kind === "manual") return `${title ?? "The rule"} is shown above the choices.`;
  return [LABELS[kind], title, text, meter && spelled(meter)].filter(Boolean).join(": ");
}

/** A passage is told when it is whole. What was there when the page loaded is not news. */
export function tellWhatIsNew() {
  const { id, told } = state.live ?? { id: "", told: [] };
  const whole = told.filter((block) => !block.open);
  if (id !== line) {
    said = line === undefined ? whole.length : 0;
    line = id;
    fill($("announced")); // or a passage that is veiled would linger there
    if ($("aloud").checked) speechSynthesis.cancel();
  }
  const news = whole.slice(said).filter((block) => block.kind !== "why");
  said = whole.length;
  if (news.length) announce(news.map(words).join("\n"));
  readAloud(news);
}
