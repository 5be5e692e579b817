// Under each answer box, shows how the server reads the text. Pages need only use the macros.

const PAUSE_MS = 200;
const timers = new WeakMap();

async function preview(box) {
  const reading = document.getElementById(`${box.id}.reading`);
  const steps = box.closest("[data-preview]");
  const text = box.value;
  if (!text.trim()) return reading.replaceChildren();
  const body = new URLSearchParams({ base: steps.dataset.unit, ...box.dataset, text });
  const reply = await fetch(steps.dataset.preview, { method: "POST", body }).catch(() => null);
  const html = reply?.ok ? await reply.text() : "";
  if (box.value === text) reading.innerHTML = html;
}

document.addEventListener("input", ({ target }) => {
  target.closest(".step")?.classList.add("edited");
  target.closest(".box")?.classList.add("edited");
  if (!target.matches("[data-preview] [data-kind]")) return;
  clearTimeout(timers.get(target));
  timers.set(target, setTimeout(() => target.isConnected && preview(target), PAUSE_MS));
});
