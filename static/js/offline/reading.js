// A kept copy on the screen: its age, the latest PV, and the taps and notes that wait.

import { addLife } from "../core/ahead.js";
import { kept } from "../core/http.js";
import * as outbox from "../core/outbox.js";
import { drafts } from "../core/prose.js";
import { toast } from "../core/toasts.js";
import { age } from "./store.js";

const VITALS = kept("vitals");
const { dataset } = document.body;
const strip = document.getElementById("stale");
const usual = strip.textContent;
const parse = (text) => new DOMParser().parseFromString(text, "text/html");
const counted = (count, word) => `${count} ${word}${count > 1 ? "s" : ""}`;
let vitalsAskedAt = 0;

// Pages are kept at different times, and must all show the same PV.
export function rememberVitals(text, askedAt) {
  const header = askedAt > vitalsAskedAt && text.match(/<header id="vitals".*?<\/header>/s)?.[0];
  if (!header) return;
  vitalsAskedAt = askedAt;
  localStorage.setItem(VITALS, header);
}

function showVitals() {
  const latest = parse(localStorage.getItem(VITALS) ?? "").getElementById("vitals");
  if (latest) document.getElementById("vitals").replaceChildren(...latest.childNodes);
  const form = document.querySelector("#vitals form");
  for (const { url, body } of outbox.left()) {
    if (url === form?.getAttribute("action")) addLife(form.querySelector("[data-life]"), body.get("delta"));
  }
}

function tell() {
  const waiting = outbox.left().length + drafts().length;
  const state = dataset.kept ? `Hors ligne : copie gardée ${age(dataset.kept)}.` : usual;
  const text = waiting && (dataset.kept || dataset.keeps) ? `${state} ${counted(waiting, "changement")} en attente.` : state;
  if (strip.textContent !== text) strip.textContent = text;
  const [figure, bar] = ["#vitals [data-life]", "[data-kept] #pulse"].map((one) => document.querySelector(one));
  if (!figure || !bar) return;
  bar.querySelector("progress").value = bar.querySelector("b").textContent = figure.textContent;
}

// The page's own refetch is what makes it live again.
export function showLive() {
  delete dataset.kept;
  tell();
}

async function showCopy() {
  strip.hidden = false;
  showVitals();
  tell();
  for (const region of document.querySelectorAll("[data-src]:empty")) {
    const copy = await caches.match(region.dataset.src);
    const content = copy && parse(await copy.text()).getElementById(region.id);
    if (content && dataset.kept) region.replaceChildren(...content.childNodes);
  }
}

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const copy = target.id === "panel-body" && target.querySelector("[data-kept]");
  if (!copy) return;
  const textContent = `Copie gardée ${age(copy.dataset.kept)}.`;
  copy.querySelector(".panel-head").after(Object.assign(document.createElement("p"), { className: "hint", textContent }));
});

// Anything else would be decided on figures that may be days old.
addEventListener("submit", (event) => {
  setTimeout(tell);
  if (!event.target.matches("[data-kept] form[method=post]:not(#vitals *)")) return;
  event.preventDefault();
  toast("Hors ligne, seuls tes PV et tes notes peuvent attendre le retour du serveur.", { bad: true });
}, true);

addEventListener("click", (event) => {
  if (!event.target.closest("[data-kept] a[download]")) return;
  event.preventDefault();
  toast("Ce fichier se télécharge quand le serveur répond.", { bad: true });
}, true);

const unsent = Object.keys(localStorage).filter((name) => /:(gesture:|prose-)/.test(name)).length;
const signOut = location.pathname === "/deconnexion/" && document.querySelector("#main form");
if (unsent && signOut) {
  const question = `Cet appareil garde ${counted(unsent, "changement")} en attente, que la déconnexion efface.`;
  signOut.dataset.confirm = `${question} Pour tout envoyer, rouvre d’abord ta campagne.`;
}

if (dataset.kept) showCopy();
setInterval(() => strip.hidden || tell(), 1000);
