// Comforts of the creation forms: suggestions that fill fields, and − and + buttons.

import { recall } from "./unsent.js";

function fill(control, value) {
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

// <button data-set-race="Elfe"> fills the field named "race", and folds its list away.
function applySuggestion(button) {
  const pairs = [...button.attributes].filter(({ name }) => name.startsWith("data-set-"));
  const controls = pairs.map(({ name, value }) => {
    const control = button.form.elements[name.slice("data-set-".length)];
    fill(control, value);
    return control;
  });
  if (!controls.length) return;
  const list = button.closest("details");
  list.open = false;
  list.querySelector("summary").focus({ preventScroll: true });
  controls[0].scrollIntoView({ block: "nearest" });
}

function showSums() {
  for (const output of document.querySelectorAll("[data-sum-of]")) {
    const inputs = [...document.getElementById(output.dataset.sumOf).querySelectorAll("input")];
    output.value = inputs.reduce((total, input) => total + (Number(input.value) || 0), 0);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#step-form button[type=button]");
  if (!button) return;
  if (!button.dataset.nudge) return applySuggestion(button);
  const input = button.parentElement.querySelector("input");
  fill(input, Math.max(0, (Number(input.value) || 0) + Number(button.dataset.nudge)));
});
document.addEventListener("input", showSums);
document.addEventListener("live:morphed", ({ target }) => target.id === "main" && showSums());
recall();
