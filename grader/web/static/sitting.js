// Autosave, the Enter key and the countdown. The server alone decides what is saved and when time is up.

const PAUSE_MS = 800;
const LAST_PAUSE_MS = 150;
const LAST_SECONDS = 5;
const RETRY_MS = 5000;
const CLOCK_CHECK_MS = 30_000;

let secondsLeft = Infinity;

// Only a draft that arrives in time is marked, so the last keystrokes do not wait.
const pause = () => (secondsLeft <= LAST_SECONDS ? LAST_PAUSE_MS : PAUSE_MS);

// What is typed stays in this browser until the server has it.
function autosave(form) {
  const status = document.getElementById("draft-status");
  const boxes = [...form.querySelectorAll("[name^='answer.']")];
  const key = `draft:${form.dataset.problem}`;
  const after = form.elements.after.value;
  const tickable = (box) => ["radio", "checkbox"].includes(box.type);
  const typed = () => JSON.stringify({ after, values: boxes.map((box) => (tickable(box) ? box.checked : box.value)) });
  let timer;
  let sending = false;

  function say(text, bad = false) {
    status.textContent = text;
    status.classList.toggle("bad", bad);
  }

  function sendIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(send, delay);
  }

  async function send() {
    if (sending) return sendIn(pause());
    const sent = typed();
    const body = new URLSearchParams(new FormData(form));
    sending = true;
    const signal = AbortSignal.timeout(15_000);
    const reply = await fetch(form.dataset.draft, { method: "POST", body, signal }).catch(() => null);
    sending = false;
    if (reply?.ok) {
      if (sent !== typed()) return;
      stored(() => localStorage.removeItem(key));
      return say("Draft saved, not yet submitted");
    }
    if (reply?.status === 409) return say("Not saved: this page is out of date. Reload it.", true);
    const signedOut = [400, 401].includes(reply?.status);
    const cause = signedOut ? "Your sign-in has expired: sign in again" : "No connection";
    const kept = stored(() => localStorage.getItem(key)) ? "Your draft is kept on this device." : "Keep this page open.";
    say(`${cause}. ${kept}`, true);
    sendIn(RETRY_MS);
  }

  function restore() {
    const draft = JSON.parse(stored(() => localStorage.getItem(key)) ?? "null");
    if (draft?.after !== after) return stored(() => localStorage.removeItem(key));
    boxes.forEach((box, index) => {
      const property = tickable(box) ? "checked" : "value";
      if (box[property] === draft.values[index]) return;
      box[property] = draft.values[index];
      box.closest("details")?.setAttribute("open", "");
    });
    for (const box of boxes) box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  form.addEventListener("input", () => {
    stored(() => localStorage.setItem(key, typed()));
    say("");
    sendIn(pause());
  });
  form.addEventListener("submit", () => clearTimeout(timer));
  addEventListener("pagehide", () => {
    if (stored(() => localStorage.getItem(key))) {
      navigator.sendBeacon(form.dataset.draft, new URLSearchParams(new FormData(form)));
    }
  });
  restore();
}

// Submitting spends a try, so Enter goes on to the next step or box, and submits only from the last.
function stepOnEnter(form) {
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    const inView = [...form.querySelectorAll("[name^='answer.']:not(details:not([open]) *)")];
    const sameChoice = (box) => box.type === "radio" && box.name === event.target.name;
    const next = inView.slice(inView.indexOf(event.target) + 1).find((box) => !sameChoice(box));
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}

// A frame with third-party cookies blocked may be refused storage.
function stored(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function countDown(clock) {
  const warning = document.getElementById("time-warning");
  let end = performance.now() + clock.dataset.seconds * 1000;
  let timer = setTimeout(check, untilNextCheck());

  function show() {
    const left = Math.max(0, Math.floor((end - performance.now()) / 1000));
    secondsLeft = left;
    const two = (number) => String(Math.floor(number)).padStart(2, "0");
    const hours = left >= 3600 ? `${Math.floor(left / 3600)}:` : "";
    if (left < 86_400) {
      clock.textContent = left ? `${hours}${two((left / 60) % 60)}:${two(left % 60)} left` : "Time is up";
    }
    clock.classList.toggle("warning", left <= 300);
    const words = left > 300 ? "" : left ? "Under five minutes left." : "Time is up. Saved drafts are submitted for you.";
    if (warning.textContent !== words) warning.textContent = words;
  }

  // Learns of an extension or the end, and makes up for a computer that slept.
  async function check() {
    const reply = await fetch(clock.dataset.source).catch(() => null);
    const seconds = reply?.ok ? (await reply.json()).seconds : null;
    if (seconds === 0) return location.assign(clock.dataset.ended);
    if (seconds !== null) end = performance.now() + seconds * 1000;
    clearTimeout(timer);
    timer = setTimeout(check, untilNextCheck());
  }

  function untilNextCheck() {
    const left = end - performance.now();
    return left > 0 ? Math.min(left + PAUSE_MS, CLOCK_CHECK_MS) : RETRY_MS;
  }

  show();
  setInterval(show, 500);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

document.querySelectorAll("form[data-draft]").forEach(autosave);
document.querySelectorAll("form[data-draft]").forEach(stepOnEnter);
document.querySelectorAll(".clock").forEach(countDown);
