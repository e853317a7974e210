// <a href data-panel> opens its target in the panel: a sheet on a phone, a dialog on a laptop.

import { ask, showToastsIn, toast } from "./toasts.js";

const panel = document.getElementById("panel");
const body = document.getElementById("panel-body");

// With `patience`, an answer that comes later than that is dropped.
export async function openPanel(url, patience = 0) {
  body.setAttribute("hx-request", `{"timeout": ${patience}}`);
  await loadIntake();
  await htmx.ajax("GET", url, { source: body, target: body, swap: "innerHTML" }).catch(() => {});
}

// The card picker is most of the scripts' weight, and few pages hold one.
const loadIntake = () => import("../intake.js").catch(() => {});
document.addEventListener("live:morphed", ({ target }) => target.querySelector("card-intake") && loadIntake());

export function closePanel() {
  panel.close();
}

async function dismiss() {
  const chosen = [...panel.querySelectorAll("card-intake input[type=hidden][name]")].some(({ value }) => value.length > 2);
  if (chosen && !(await ask("Des cartes choisies ne sont pas encore validées.", "Fermer quand même"))) return;
  for (const intake of panel.querySelectorAll("card-intake")) intake.basket?.forget();
  panel.close();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-panel]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    openPanel(link.getAttribute("href"));
  } else if (event.target.closest("#panel [data-close]")) {
    dismiss();
  } else if (event.target === panel && !panel.querySelector("[data-dirty]")) {
    dismiss();
  }
});

panel.addEventListener("cancel", (event) => {
  if (event.target !== panel) return; // A file chooser's own cancel bubbles up to here.
  event.preventDefault();
  dismiss();
});

body.addEventListener("htmx:afterSwap", (event) => {
  if (event.target !== body) return;
  if (!panel.open) panel.showModal();
  body.scrollTop = 0;
  showToastsIn(panel);
  body.querySelector("[autofocus]")?.focus();
});

panel.addEventListener("close", () => {
  if (panel.open) return; // Already opened again for something else.
  showToastsIn(document.body);
  body.replaceChildren();
});

document.addEventListener("htmx:sendError", () => toast("Le serveur ne répond pas. Réessaie.", { bad: true }));
document.addEventListener("htmx:responseError", ({ detail }) => {
  const gone = detail.xhr.status === 404;
  toast(gone ? "Cet élément n’est plus disponible." : "La demande a échoué. Réessaie.", { bad: true });
});
