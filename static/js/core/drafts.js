// Sends the unacknowledged text of fields that have left the screen. Fetched only when there is some.

import { draftOf, drafts, forgetDraft, keepDraft, sendDraft } from "./prose.js";
import { ask, toast } from "./toasts.js";

const PAUSE_MS = 3000;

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
