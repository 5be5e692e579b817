// Previews a template while it is typed, numbers its lines, and guards unsaved text.

import { keepDraft } from "./drafts.js";

const PAUSE = 600;
const form = document.querySelector("[data-preview-from]");
const { text, seed, unit, after } = form.elements;
const gutter = text.previousElementSibling;
const trial = document.getElementById("trial");
const status = document.getElementById("editor-status");
let timer;
let running = false;
let stale = false;
let unsaved = "unsaved" in form.dataset;

// One request at a time: each takes one of the server's few places for trying templates.
async function preview() {
  stale = running;
  if (running) return;
  running = true;
  trial.ariaBusy = "true";
  const request = { method: "POST", body: new URLSearchParams(new FormData(form)) };
  request.body.delete("form_id");
  const reply = await fetch(form.dataset.previewFrom, request).catch(() => null);
  if (reply?.ok) trial.innerHTML = await reply.text();
  const faults = trial.querySelectorAll(".findings.bad li").length;
  if (!reply?.ok) status.textContent = "The preview could not be updated.";
  else status.textContent = faults ? `${faults} ${faults === 1 ? "fault" : "faults"}` : "";
  trial.ariaBusy = "false";
  running = false;
  if (stale || reply?.status === 409) previewSoon();
}

function previewSoon() {
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE);
}

function numberLines() {
  gutter.textContent = text.value.split("\n").map((_, index) => index + 1).join("\n");
  gutter.scrollTop = text.scrollTop;
}

function selectLine(number) {
  const lines = text.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  text.focus();
  text.setSelectionRange(end - lines.at(-1).length, end);
  text.scrollTop = (number - 5) * parseFloat(getComputedStyle(text).lineHeight);
}

text.addEventListener("input", () => {
  unsaved = true;
  numberLines();
});
text.addEventListener("scroll", () => (gutter.scrollTop = text.scrollTop));
for (const box of [text, seed, unit]) box.addEventListener("input", previewSoon);

trial.addEventListener("click", (event) => {
  const line = event.target.dataset.line;
  if (!line) return;
  event.preventDefault();
  selectLine(Number(line));
});

form.addEventListener("submit", (event) => {
  clearTimeout(timer);
  if (event.submitter.value === "preview") {
    event.preventDefault();
    preview();
  } else {
    unsaved = false;
    status.textContent = "Checking…";
  }
});
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

function restore(draft) {
  if (new URLSearchParams(location.search).has("revision")) return false;
  [text.value, after.value] = [draft.text, draft.after];
  unsaved = true;
  return true;
}

document.querySelector("[data-discard]").addEventListener("click", () => (unsaved = false));
keepDraft(form, () => ({ text: text.value, after: after.value }), restore);
gutter.hidden = false;
numberLines();
if (!trial.childElementCount) preview();
