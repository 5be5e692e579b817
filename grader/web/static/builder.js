// Redraws a problem's preview when its template or the quiz's numbers change.

const form = document.querySelector("[data-sample]");
const entries = [...form.querySelectorAll("[data-entry]")];
const latest = new WeakMap();

async function redraw(entry) {
  const value = (name) => form.elements[name].value;
  const url = new URL(form.dataset.sample, location);
  url.searchParams.set("template", value(`${entry.dataset.entry}.template`));
  url.searchParams.set("unit", value(`${entry.dataset.entry}.unit`) || value("unit"));
  if (form.elements.no_calculator.checked) url.searchParams.set("no_calculator", "true");
  latest.set(entry, url);
  const reply = await fetch(url).catch(() => null);
  const html = reply?.ok ? await reply.text() : "<p>The preview could not be loaded.</p>";
  if (latest.get(entry) === url) entry.querySelector(".sample").innerHTML = html;
}

for (const entry of entries) {
  const button = entry.querySelector("[data-redraw]");
  button.hidden = false;
  button.addEventListener("click", () => redraw(entry));
}

form.addEventListener("change", ({ target }) => {
  const entry = target.closest("[data-entry]");
  if (entry && target.matches("select")) redraw(entry);
  else if (["unit", "no_calculator"].includes(target.name)) entries.forEach(redraw);
});
