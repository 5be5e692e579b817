// Under each answer box, shows how the server reads the text. Pages need only use the macros.

const PAUSE_MS = 200;
const timers = new WeakMap();

const boxesIn = (element) => [...element.querySelectorAll("input[data-kind]")];

// A whole table, row or vector may stand in its first box, if the other boxes are empty.
function boxesFilledBy(box) {
  const groups = ["fieldset", "tr"].map((group) => boxesIn(box.closest(group) ?? box));
  const isFree = ([first, ...others]) => first === box && others.every((each) => !each.value.trim());
  return groups.find(isFree) ?? [];
}

function type(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

async function preview(box) {
  const reading = document.getElementById(`${box.id}.reading`);
  const steps = box.closest("[data-preview]");
  const text = box.value;
  if (!text.trim()) return reading.replaceChildren();
  const body = new URLSearchParams({ base: steps.dataset.unit, ...box.dataset, text });
  body.set("boxes", boxesFilledBy(box).length);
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

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-rewrite]")) return;
  const box = target.closest(".box").querySelector("input");
  type(box, target.dataset.rewrite);
  box.focus();
});

// The box for each cell of a block that is pasted at `box`. A vector takes a row or a column.
function boxesFor(rows, box) {
  const boxes = boxesIn(box.closest("fieldset"));
  const start = boxes.indexOf(box);
  const width = boxesIn(box.closest("tr") ?? box).length;
  if (width === 0) return rows.flat().map((_, at) => boxes[start + at]);
  const fits = (column) => (start % width) + column < width;
  return rows.flatMap((cells, row) => cells.map((_, at) => fits(at) && boxes[start + row * width + at]));
}

// Cells from a spreadsheet go into a box each. One box would lose the line ends between them.
document.addEventListener("paste", (event) => {
  if (!event.target.matches?.("[data-preview] [data-kind]")) return;
  const lines = event.clipboardData.getData("text").replace(/\r?\n$/, "").split(/\r?\n/);
  const rows = lines.map((line) => line.split("\t"));
  const [cells, boxes] = [rows.flat(), boxesFor(rows, event.target)];
  if (cells.length < 2 || !boxes.every(Boolean) || /[\s[\]]/.test(cells.join(""))) return;
  event.preventDefault();
  cells.forEach((cell, at) => type(boxes[at], cell));
});
