// Completes [[names]] as they are typed. Arrows choose, Enter or Tab accepts, Escape dismisses.

const OPEN = /\[\[([^\][\n]{0,60})$/;
const list = Object.assign(document.createElement("div"), { id: "completions", className: "completions", role: "listbox", ariaLabel: "Noms proposés" });
let field;

const typed = () => field.value.slice(0, field.selectionStart).match(OPEN)?.[1];
const chosen = () => list.querySelector("[aria-selected=true]");

export async function complete(target) {
  field = target;
  const [text, url] = [typed(), document.getElementById("search")?.dataset.names];
  if (text === undefined || !url) return list.remove();
  const answer = await fetch(`${url}?${new URLSearchParams({ q: text })}`).then((response) => response.json()).catch(() => null);
  if (field !== target || typed() !== text || document.activeElement !== field) return;
  list.replaceChildren(...(answer?.names ?? []).map(option));
  field.after(list);
}

function option([name, noun], rank) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "btn", role: "option", value: name, tabIndex: -1 });
  button.ariaSelected = String(!rank);
  button.append(`${name} `, Object.assign(document.createElement("span"), { className: "hint", textContent: noun }));
  return button;
}

function accept({ value }) {
  const end = field.selectionStart;
  const rest = field.value.slice(end).match(/^[^\][\n]*\]\]/)?.[0] ?? "";
  field.setRangeText(`${value}]]`, end - typed().length, end + rest.length, "end");
  list.remove();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

list.addEventListener("pointerdown", (event) => event.preventDefault()); // The field keeps the caret.
list.addEventListener("click", ({ target }) => target.closest("button") && typed() !== undefined && accept(target.closest("button")));
document.addEventListener("focusout", ({ target }) => target === field && list.remove());

document.addEventListener("keydown", (event) => {
  const current = event.target === field && list.isConnected && typed() !== undefined && chosen();
  if (!current) return;
  const next = { ArrowDown: current.nextSibling ?? list.firstChild, ArrowUp: current.previousSibling ?? list.lastChild }[event.key];
  if (next) [current.ariaSelected, next.ariaSelected] = ["false", "true"];
  else if (["Enter", "Tab"].includes(event.key)) accept(current);
  else if (event.key === "Escape") list.remove();
  else return;
  event.preventDefault();
});
