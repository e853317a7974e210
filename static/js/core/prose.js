// Saves {% prose %} fields as they are typed. Text that the server has not acknowledged stays in this
// browser's storage, and comes back with the field.

import { clearErrors, showErrors } from "./errors.js";
import { newKey, post } from "./http.js";
import { refresh } from "./regions.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;
const timers = new WeakMap();
const saving = new WeakSet();

const box = (field) => field.closest(".prose-field");
const conflict = (field) => box(field).querySelector("[data-conflict]");
const tell = (field, text) => (box(field).querySelector("[data-status]").textContent = text);

function edited(field, pause = PAUSE_MS) {
  field.dataset.dirty = "";
  localStorage.setItem(field.id, JSON.stringify({ text: field.value, version: field.dataset.version }));
  clearTimeout(timers.get(field));
  timers.set(field, setTimeout(() => save(field), pause));
}

async function save(field) {
  if (!conflict(field).hidden) return;
  if (saving.has(field)) return edited(field);
  saving.add(field);
  const text = field.value;
  const body = new FormData();
  for (const pair of Object.entries({ field: field.dataset.field, version: field.dataset.version, text })) {
    body.append(...pair);
  }
  const answer = await post(field.dataset.prose, body, newKey());
  saving.delete(field);
  clearErrors(box(field));
  if (answer.status === 200) {
    field.dataset.version = answer.version;
    if (field.value !== text) return edited(field);
    localStorage.removeItem(field.id);
    tell(field, "Enregistré");
    release(field);
  } else if ("theirs" in answer) {
    Object.assign(conflict(field), { hidden: false }).dataset.version = answer.version;
    conflict(field).querySelector("blockquote").textContent = answer.theirs;
    tell(field, "");
  } else if (answer.status === 0) {
    tell(field, "Hors ligne : ton texte est gardé ici");
    edited(field, RETRY_MS);
  } else {
    const reasons = answer.errors?.text ?? [answer.refusal ?? "Ce texte n’a pas pu être enregistré."];
    showErrors(box(field), { "": reasons });
  }
}

// Live updates may touch the field again once it is saved and left.
function release(field) {
  if (document.activeElement === field || localStorage.getItem(field.id) || !("dirty" in field.dataset)) return;
  delete field.dataset.dirty;
  refresh();
}

function restoreDrafts() {
  for (const field of document.querySelectorAll("[data-prose]:not([data-dirty])")) {
    const draft = JSON.parse(localStorage.getItem(field.id));
    if (!draft) continue;
    field.value = draft.text;
    field.dataset.version = draft.version;
    edited(field, 0);
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-prose]")) return;
  tell(target, "…");
  edited(target);
});

document.addEventListener("focusout", ({ target }) => {
  if (!target.matches("[data-prose]")) return;
  if (localStorage.getItem(target.id)) edited(target, 0);
  else setTimeout(() => release(target));
});

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-resolve]")?.dataset.resolve;
  if (!choice) return;
  const field = box(target).querySelector("[data-prose]");
  const theirs = conflict(field).querySelector("blockquote").textContent;
  const separator = field.localName === "textarea" ? "\n\n" : " / ";
  field.value = { both: theirs + separator + field.value, mine: field.value, theirs }[choice];
  field.dataset.version = conflict(field).dataset.version;
  conflict(field).hidden = true;
  edited(field, 0);
});

restoreDrafts();
document.addEventListener("htmx:afterSwap", restoreDrafts);
// Typing that began before this script did.
if (document.activeElement?.matches("[data-prose][data-dirty]")) edited(document.activeElement);
