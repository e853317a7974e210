// Saves {% prose %} fields as they are typed. Text that the server has not acknowledged stays in this
// browser's storage, and comes back with the field.

import { clearErrors, showErrors } from "./errors.js";
import { kept, newKey, post } from "./http.js";
import { refresh } from "./regions.js";

const PAUSE_MS = 500;
const RETRY_MS = 2000;
const timers = new WeakMap();
const saving = new WeakSet();
const bases = new WeakMap(); // The text that a field's unsaved changes started from.
const baseOf = (field) => bases.get(field) ?? field.defaultValue;

const isBorrowed = () => document.body.dataset.who.endsWith("+");
// Its panel was closed and opened again: the draft is the new field's.
const isReplaced = (field) => (document.getElementById(field.id) ?? field) !== field;
const box = (field) => field.closest(".prose-field");
const conflict = (field) => box(field).querySelector("[data-conflict]");
const tell = (field, text) => (box(field).querySelector("[data-status]").textContent = text);

export const draftOf = (id) => JSON.parse(localStorage.getItem(kept(id)));
export const keepDraft = (id, draft) => localStorage.setItem(kept(id), JSON.stringify({ ...draft, at: Date.now() }));
export const forgetDraft = (id) => localStorage.removeItem(kept(id));
export const drafts = () =>
  Object.keys(localStorage).filter((name) => name.startsWith(kept("prose-"))).map((name) => name.slice(kept("").length));

export async function sendDraft(id, draft) {
  const body = new FormData();
  for (const name of ["field", "version", "text", "base"]) body.append(name, draft[name]);
  const answer = await post(draft.url, body, newKey());
  if (answer.status === 200 && !document.getElementById(id)) document.dispatchEvent(new CustomEvent("prose:sent", { detail: draft }));
  return answer;
}

function described(field) {
  const { prose: url, field: name, version } = field.dataset;
  const panel = field.closest("#panel-content");
  const page = panel?.dataset.src ?? location.pathname + location.search;
  return { url, field: name, version, text: field.value, base: baseOf(field), page, inPanel: Boolean(panel) };
}

function edited(field, pause = PAUSE_MS) {
  if (isBorrowed() || isReplaced(field)) return;
  field.dataset.dirty = "";
  keepDraft(field.id, described(field));
  clearTimeout(timers.get(field));
  timers.set(field, setTimeout(() => save(field), pause));
}

async function save(field) {
  if (!conflict(field).hidden || isReplaced(field)) return;
  if (saving.has(field)) return edited(field);
  saving.add(field);
  const text = field.value;
  const answer = await sendDraft(field.id, described(field));
  saving.delete(field);
  clearErrors(box(field));
  if (answer.status === 200) {
    field.dataset.version = answer.version;
    bases.set(field, text);
    if (field.value !== text) return edited(field);
    if (draftOf(field.id)?.text === text) forgetDraft(field.id);
    tell(field, "Enregistré");
    // Live updates may touch the field again, once they are newer than this.
    field.defaultValue = text;
    field.savedAt = performance.now();
    bases.delete(field);
    delete field.dataset.dirty;
    refresh();
  } else if ("theirs" in answer) {
    Object.assign(conflict(field), { hidden: false, answer, mine: text });
    conflict(field).querySelector("blockquote").textContent = answer.theirs;
    tell(field, "");
  } else if (answer.status === 0) {
    tell(field, "Hors ligne : ton texte est gardé ici");
    if (field.isConnected) edited(field, RETRY_MS);
  } else {
    const reasons = answer.errors?.text ?? [answer.refusal ?? "Ce texte n’a pas pu être enregistré."];
    showErrors(box(field), { "": reasons });
  }
}

function restoreDrafts() {
  for (const field of document.querySelectorAll("[data-prose]:not([data-dirty])")) {
    field.readOnly = isBorrowed();
    const draft = draftOf(field.id);
    if (!draft) continue;
    bases.set(field, draft.base);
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
  if (target.matches("[data-prose]") && draftOf(target.id)) edited(target, 0);
});

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-resolve]")?.dataset.resolve;
  if (!choice) return;
  const field = box(target).querySelector("[data-prose]");
  const { answer, mine } = conflict(field);
  conflict(field).hidden = true;
  // A merge made before the last words were typed would drop them: ask again.
  if (choice === "both" && field.value !== mine) return save(field).then(() => target.click());
  field.value = { ...answer, mine: field.value }[choice];
  field.dataset.version = answer.version;
  bases.set(field, answer.theirs);
  edited(field, 0);
});

restoreDrafts();
for (const name of ["htmx:afterSwap", "live:morphed"]) document.addEventListener(name, restoreDrafts);
// Typing that began before this script did.
if (document.activeElement?.matches("[data-prose][data-dirty]")) edited(document.activeElement);
