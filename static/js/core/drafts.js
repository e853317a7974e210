// Text that the server has not acknowledged. Its field sends it while on the screen; after that, this does.

import { kept, newKey, post } from "./http.js";
import { ask, toast } from "./toasts.js";

const PAUSE_MS = 3000;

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

// The toast does not quote the text: this screen may be the MJ's TV.
function refused(id, draft, isGone) {
  keepDraft(id, { ...draft, refused: true });
  const run = async () => (isGone ? (await ask(draft.text, "Effacer")) && forgetDraft(id) : location.assign(draft.page));
  const text = `Un de tes textes n’est pas enregistré${isGone ? " : sa page n’existe plus" : ""}.`;
  toast(text, { bad: true, sticky: true, button: { label: "Voir", run } });
}

async function sendLeftBehind() {
  for (const id of drafts()) {
    const draft = draftOf(id);
    // A recent one may belong to another tab.
    if (!draft?.url || draft.refused || document.getElementById(id) || Date.now() - draft.at < PAUSE_MS) continue;
    const { status } = await sendDraft(id, draft);
    if (!status) break;
    if (draftOf(id)?.at !== draft.at) continue;
    if (status === 200) forgetDraft(id);
    else refused(id, draft, status === 404);
  }
  setTimeout(sendLeftBehind, PAUSE_MS);
}

sendLeftBehind();
