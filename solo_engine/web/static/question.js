// One screen for every question before play: a hero, a premise, a model.

import { $, button, el, fill } from "./dom.js";
import { post, state } from "./server.js";

const answer = (...given) => post("answer", { answer: given });

function form(action, ...children) {
  function onsubmit(event) {
    event.preventDefault();
    action();
  }
  return el("form.fields", { onsubmit }, children);
}

function written({ secret, longest, default: usual }) {
  const kind = { type: secret ? "password" : "text", autocomplete: "off", maxlength: longest, placeholder: usual };
  const input = el("input", { ...kind, "aria-labelledby": "asked" });
  return form(() => answer(input.value), input, el("button.solid", "Go on"));
}

const described = (name, about) => [el("span.name", name), about && el("span.about", about)];

function one(question) {
  const entry = ([name, about]) => el("li", button(".entry", () => answer(name), described(name, about)));
  function showSeveral() {
    list.replaceWith(several(question));
    $("question").querySelector(".entry").focus();
  }
  const more = question.most > 1 && button("", showSeveral, "Pick several");
  const list = el("div", el("ul.contents", question.options.map(entry)), more);
  return list;
}

/** The order of picking is kept and shown, since it may matter. */
function several({ options, fewest, most }) {
  let picked = [];
  const [count, done] = [el("span.small", { role: "status" }), el("button.solid", "Go on")];
  const entries = options.map(([name, about]) => button(".entry", () => toggle(name), described(name, about)));
  function toggle(name) {
    picked = picked.includes(name) ? picked.filter((each) => each !== name) : [...picked, name].slice(0, most);
    mark();
  }
  function mark() {
    entries.forEach((entry, n) => {
      const place = picked.indexOf(options[n][0]) + 1;
      entry.setAttribute("aria-pressed", place > 0);
      entry.dataset.place = place || "";
    });
    count.textContent = `${picked.length} of ${fewest === most ? most : `up to ${most}`} picked`;
    done.disabled = picked.length < fewest;
  }
  mark();
  const list = el("ul.contents", entries.map((entry) => el("li", entry)));
  return form(() => answer(...picked), list, el("div.onward", done, count));
}

export function drawQuestion() {
  const { question, said } = state;
  const control = !question?.options ? written : question.fewest === 1 ? one : several;
  fill(
    $("question"),
    said.map((text) => (text.startsWith("! ") ? el("p.said.warning", text.slice(2)) : el("p.said", text))),
    el("h1", { id: "asked", tabindex: -1 }, question?.title ?? "One moment…"),
    question && control(question),
  );
  if (!question) return;
  scrollTo(0, 0);
  ($("question").querySelector("input") ?? $("asked")).focus();
}
