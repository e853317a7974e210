// A visible button or link with aria-keyshortcuts="T" is activated by that key, and listed under « ? » by its
// accessible name. The page also shows a <button data-shortcuts aria-keyshortcuts="?">, which opens that list:
// it is the way back for someone who has switched the keys off.

const OFF = "shortcuts-off";
const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";
const FOLDED = "details:not([open]) > :not(summary)";
let isOpening = false;

const keysOf = (control) => control.getAttribute("aria-keyshortcuts").toUpperCase().split(" ");
const nameOf = (control) => (control.getAttribute("aria-label") ?? control.textContent).trim().replace(/\s+/g, " ");
const isUsable = (control) => control.getClientRects().length && !control.disabled && !control.closest(FOLDED);

// By key. Of two controls with the same key, the first in the page has it.
function controls() {
  const found = new Map();
  for (const control of [...document.querySelectorAll("[aria-keyshortcuts]")].filter(isUsable)) {
    for (const key of keysOf(control)) if (!found.has(key)) found.set(key, control);
  }
  return found;
}

// What the key writes, whatever the layout. AZERTY needs Shift for « ? » and « / », and its digits count without it.
function meanings({ key = "", code = "", shiftKey }) {
  if (shiftKey) return /^\P{L}$/u.test(key) ? [key] : [];
  return [key.toUpperCase(), code.match(/^Digit(\d)$/)?.[1]];
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.getModifierState?.("AltGraph")) return;
  if (event.repeat || event.isComposing || event.defaultPrevented || event.target.closest(TYPING)) return;
  if (isOpening || document.querySelector("dialog[open]") || localStorage.getItem(OFF)) return;
  const known = controls();
  const control = meanings(event).map((key) => known.get(key)).find(Boolean);
  if (!control) return;
  event.preventDefault();
  isOpening = control.matches("a[href]:not([target], [download], [href^='#'])");
  control.click();
});

// What is typed while a panel or a page is on its way was meant for it.
addEventListener("pageshow", () => (isOpening = false));
addEventListener("click", (event) => {
  if (event.defaultPrevented && event.target.closest("a[data-panel]")) isOpening = true;
  if (event.target.closest("[data-shortcuts]")) list();
});
document.addEventListener("htmx:afterRequest", ({ target }) => target.id === "panel-body" && (isOpening = false));

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function list() {
  const rows = [...new Set(controls().values())].map((control) => {
    const keys = keysOf(control).map((key) => make("kbd", { className: "badge gold" }, key.replace("CONTROL", "Ctrl")));
    return make("p", { className: "row nowrap" }, ...keys, make("span", { className: "grow" }, nameOf(control)));
  });
  const enabled = make("input", { type: "checkbox", checked: !localStorage.getItem(OFF) });
  enabled.addEventListener("change", () => (enabled.checked ? localStorage.removeItem(OFF) : localStorage.setItem(OFF, "1")));
  const close = make("button", { className: "btn" }, "Fermer");
  const form = make("form", { method: "dialog", className: "stack" },
    make("header", { className: "row spread" }, make("h2", { id: "shortcuts-title" }, "Raccourcis clavier"), close),
    make("div", { className: "columns" }, ...rows),
    make("label", { className: "check" }, enabled, "Activer les raccourcis sur cet appareil"));
  const dialog = make("dialog", { id: "shortcuts" }, form);
  dialog.setAttribute("aria-labelledby", "shortcuts-title");
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

// The top bar is on every page, and its search has a plain key only on those that load this module.
const nameSearch = () => document.getElementById("search")?.setAttribute("aria-keyshortcuts", "/ Control+K");
document.addEventListener("live:morphed", nameSearch);
nameSearch();
