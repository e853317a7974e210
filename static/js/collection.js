// Comforts for long lists of cards: ticking many at once, and narrowing a list that must keep its ticks.

const fold = (text) => text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replaceAll("œ", "oe").replace(/[^a-z0-9]+/g, " ");
let lastTicked;

function tick(boxes, checked) {
  for (const box of boxes) {
    box.checked = checked;
    box.dataset.dirty = ""; // Survives a live refresh, as a tick made by hand does.
  }
}

document.addEventListener("click", ({ target, shiftKey }) => {
  if (!target.matches("[data-tick], [data-tick-all]")) return;
  const boxes = [...document.querySelectorAll("[data-tick]")];
  if (target.matches("[data-tick-all]")) return tick(boxes, target.checked);
  if (shiftKey && boxes.includes(lastTicked)) {
    const [from, to] = [boxes.indexOf(lastTicked), boxes.indexOf(target)].sort((a, b) => a - b);
    tick(boxes.slice(from, to + 1), target.checked);
  }
  lastTicked = target;
});

function narrow() {
  const field = document.querySelector("[data-narrow]");
  if (!field) return;
  const words = fold(field.value).split(" ");
  for (const row of field.form.querySelectorAll("[data-words]")) {
    row.classList.toggle("narrowed-out", !words.every((word) => row.dataset.words.includes(word)));
  }
}

document.addEventListener("input", ({ target }) => target.matches("[data-narrow]") && narrow());
document.addEventListener("live:morphed", narrow);
document.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("[data-narrow]") && event.preventDefault());
