// The line to the server. All that the page shows is `state`, which only the server's events change.

import { $ } from "./dom.js";

const RETRY_MS = 1000;
const LOST = "The game is out of reach. Every turn is saved. If it has stopped, run solo web and open its new link.";

export const state = {};
let source, retry;

export function follow(onChange) {
  function connect() {
    let first = true;
    clearTimeout(retry);
    source?.close();
    source = new EventSource("events");
    source.onmessage = ({ data }) => {
      const changes = JSON.parse(data);
      const restartedIn = first && changes.step === 0 && changes.screen === "library" && state.game?.save;
      Object.assign(state, changes);
      if (first) trouble("");
      first = false;
      onChange(changes);
      if (restartedIn) post("resume", { name: restartedIn });
    };
    source.onerror = () => {
      source.close();
      trouble(LOST);
      retry = setTimeout(connect, RETRY_MS);
    };
  }
  // A phone that has slept may hold a dead connection. A browser allows only six, so a hidden tab gives up its own.
  document.addEventListener("visibilitychange", () => (document.hidden ? source.close() : connect()));
  connect();
}

function trouble(text) {
  if ($("connection").textContent !== text) $("connection").textContent = text;
}

/** Resolves to whether the server took it. One that is out of date is not taken, and the events say what is so. */
export async function post(path, fields = {}) {
  try {
    const reply = await fetch(path, { method: "POST", body: JSON.stringify({ step: state.step, ...fields }) });
    trouble(reply.ok || reply.status === 409 ? "" : await reply.text());
    return reply.ok;
  } catch {
    trouble(LOST);
    return false;
  }
}

export const send = (line) => post("line", { line });
