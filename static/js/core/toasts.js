const SECONDS = 7;
const UNFOLDED_MS = 20_000;
const tray = document.getElementById("toasts");

// Returns the element, for the caller to remove when `sticky`.
export function toast(text, { bad = false, sticky = false, undo = "", redo = "", button = null } = {}) {
  const element = document.getElementById("toast-template").content.firstElementChild.cloneNode(true);
  element.querySelector("p").textContent = text;
  element.classList.toggle("toast-bad", bad);
  element.toggleAttribute("data-sticky", sticky);
  const form = element.querySelector("form");
  if (redo) form.querySelector("button").textContent = "Rétablir";
  if (undo || redo) form.action = undo || redo;
  else form.remove();
  if (button) {
    const extra = Object.assign(document.createElement("button"), { textContent: button.label });
    extra.className = "btn btn-quiet";
    extra.addEventListener("click", () => (element.remove(), button.run()));
    element.querySelector("p").after(extra);
  }
  for (const older of tray.querySelectorAll(".toast:not([data-sticky])")) older.remove();
  tray.append(element);
  const lapse = () => (element.matches(".unfolded") ? setTimeout(() => element.remove(), UNFOLDED_MS) : element.remove());
  if (!sticky) setTimeout(lapse, SECONDS * (bad ? 1500 : 1000));
  return element;
}

// An open dialog makes the rest of the page inert, so the toasts follow it.
export function showToastsIn(parent) {
  parent.append(tray);
}

export function ask(text, label = "Confirmer") {
  const dialog = document.getElementById("question");
  dialog.querySelector("p").textContent = text;
  dialog.querySelector("[value=yes]").textContent = label;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

tray.addEventListener("click", ({ target }) => target.closest(".toast p")?.parentElement.classList.toggle("unfolded"));

for (const { dataset } of document.querySelectorAll("[data-message]")) {
  toast(dataset.message, { undo: dataset.undo, bad: dataset.level === "error" });
}
