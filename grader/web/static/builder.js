// Redraws a problem's preview when its template or the quiz's numbers change, and keeps unsaved work.

import { keepDraft } from "./drafts.js";
import { refresh } from "./live.js";

const OF_THIS_PAGE = ["csrf_token", "form_id", "launch-key"];
const form = () => document.getElementById("builder");
const entries = () => [...form().querySelectorAll("[data-entry]")];
const latest = new WeakMap();

async function redraw(entry) {
  const { elements, dataset } = form();
  const value = (name) => elements[name].value;
  const url = new URL(dataset.sample, location);
  url.searchParams.set("template", value(`${entry.dataset.entry}.template`));
  url.searchParams.set("unit", value(`${entry.dataset.entry}.unit`) || value("unit"));
  if (elements.no_calculator.checked) url.searchParams.set("no_calculator", "true");
  latest.set(entry, url);
  const reply = await fetch(url).catch(() => null);
  const html = reply?.ok ? await reply.text() : "<p>The preview could not be loaded.</p>";
  if (latest.get(entry) === url) entry.querySelector(".sample").innerHTML = html;
}

function showRedrawButtons() {
  for (const button of form().querySelectorAll("[data-redraw]")) button.hidden = false;
}

function typed() {
  return [...new FormData(form())].filter(([name]) => name !== "file" && !OF_THIS_PAGE.includes(name));
}

// The server lays the form out again, since the draft may have other problems.
async function restore(draft) {
  const own = [...new FormData(form())].filter(([name]) => OF_THIS_PAGE.includes(name));
  form().inert = true;
  const fresh = await refresh(form(), new URLSearchParams([...own, ...draft]));
  form().inert = false;
  showRedrawButtons();
  return Boolean(fresh);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-redraw]")) redraw(target.closest("[data-entry]"));
});

document.addEventListener("change", ({ target }) => {
  const entry = target.closest("[data-entry]");
  if (entry && target.matches("select")) redraw(entry);
  else if (["unit", "no_calculator"].includes(target.name)) entries().forEach(redraw);
});

showRedrawButtons();
keepDraft(form(), typed, restore);
