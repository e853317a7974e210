// Every POST form is a gesture: it gets a key, waits its turn, and is sent again with the same key
// until the server answers. docs/interface.md lists the attributes.

import { showAhead } from "./ahead.js";
import { clearErrors, showErrors } from "./errors.js";
import { newKey, post, within } from "./http.js";
import { forgetEdits } from "./morph.js";
import * as outbox from "./outbox.js";
import { closePanel, openPanel } from "./panel.js";
import { goTo, refresh, refreshRegion, refreshUnlessSignalled } from "./regions.js";
import { ask, toast } from "./toasts.js";

const RETRY_MS = 1000;
const STALE_MS = 60_000;
const NOW_MS = 3000;
const FAILURES = {
  400: "Le serveur n’a pas compris la demande, ou elle est trop volumineuse.",
  403: "Action refusée. Recharge la page, puis réessaie.",
  404: "Cet élément n’est plus disponible.",
  413: "Cet envoi est trop volumineux.",
};
const busy = new WeakSet();
// The person can see that the server is away, and has copies to go on with.
const isOffline = () => document.body.matches("[data-kept], [data-keeps][data-connection=stale]");
let queue = Promise.resolve();
const waiting = new Set();
let unkept = 0;

function enqueue(gesture) {
  waiting.add(gesture);
  busy.add(gesture.form);
  document.body.dataset.sending = "";
  const isKept = gesture.now || outbox.keep(gesture);
  unkept += !isKept;
  queue = queue.then(() => send(gesture)).catch(reportError).then(() => {
    outbox.forget(gesture);
    unkept -= !isKept;
    const region = gesture.form.closest("[data-live]");
    if (gesture.caughtUp?.() && region) refreshRegion(region);
    busy.delete(gesture.form);
    waiting.delete(gesture);
    if (!waiting.size) delete document.body.dataset.sending;
  });
}

const isBack = () => fetch("/healthz", { signal: within(NOW_MS) }).then(({ ok }) => ok, () => false);

// One answer stands for the same tap repeated.
async function askToSend(gesture) {
  const same = [...waiting].filter(({ url, label, patient }) => url === gesture.url && label === gesture.label && !patient);
  const times = same.length > 1 ? ` (${same.length} fois)` : "";
  const minutes = Math.round((Date.now() - gesture.at) / 60_000);
  const question = `« ${gesture.label} »${times} attend depuis ${minutes} min, faute de serveur. L’envoyer maintenant ?`;
  const dropped = !(await ask(question, "Envoyer"));
  for (const one of same) Object.assign(one, { dropped, at: Date.now() });
}

async function reach(gesture, headers) {
  const { url, body, key } = gesture;
  // What opens a secret must happen under the finger that asked, or never.
  if (gesture.now) {
    const answer = Date.now() - gesture.at < NOW_MS && (await post(url, body, key, headers, NOW_MS));
    return answer.status ? answer : { status: 409, refusal: "Le serveur ne répond pas : redemande dans un instant." };
  }
  let notice;
  for (;;) {
    if (gesture.dropped) return { status: 409, refusal: "Cette action n’a pas été renvoyée." };
    const isStale = !gesture.patient && Date.now() - gesture.at > STALE_MS;
    if (isStale && (await isBack())) {
      notice?.remove();
      await askToSend(gesture);
      continue;
    }
    const answer = isStale ? {} : await post(url, body, key, headers);
    if (answer.status) return notice?.remove(), answer;
    if (answer.busy) gesture.at = Date.now();
    if (!gesture.patient) notice ??= toast(answer.busy ?? "Le serveur ne répond pas. Ton action partira dès son retour.", { bad: true, sticky: true });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function send(gesture) {
  const { form } = gesture;
  gesture.leftAt = performance.now();
  let answer = await reach(gesture);
  if (answer.confirm) {
    if (!(await ask(answer.refusal, answer.confirm))) return settle(form);
    gesture.at = Date.now();
    answer = await reach(gesture, { "X-Force": "1" });
  }
  clearErrors(form);
  if (answer.status < 300) return succeed(gesture, answer);
  if (answer.errors && form.isConnected) return showErrors(form, answer.errors);
  const reason = answer.refusal ?? FAILURES[answer.status] ?? Object.values(answer.errors ?? {}).join(" ");
  const retry = { label: "Réessayer", run: () => enqueue({ ...gesture, at: Date.now(), caughtUp: null }) };
  toast(reason || "Le serveur a rencontré une erreur.", { bad: true, button: reason ? null : retry });
  settle(form);
}

// A refused switch goes back to what the server holds; a refused form keeps what was typed.
function settle(form) {
  if (form.matches("[data-autosubmit]")) forgetEdits(form);
  refresh();
}

const typed = (body) => JSON.stringify([...body].map(([name, value]) => [name, value.name ?? value]));

// The panel stays while another of its forms holds text that has not been sent.
function leavePanel(sent) {
  const fields = document.querySelectorAll("#panel-body form[method=post] :is(input, textarea)[data-dirty][name]");
  const isUnsent = (one) => one.form !== sent && one.type.startsWith("text") && one.value.trim() && one.value !== one.defaultValue;
  if ([...fields].some(isUnsent)) sent.reset();
  else closePanel();
}

function succeed({ form, sent, leftAt, now }, answer) {
  const isAsSent = typed(new FormData(form)) === sent; // Whatever was typed since is the next gesture's.
  form.dispatchEvent(new CustomEvent("gesture:done", { bubbles: true, detail: answer }));
  if (answer.go) return void queue.then(() => goTo(answer.go));
  if (isAsSent) {
    forgetEdits(form);
    if (form.matches("[data-reset]")) form.reset();
  }
  if (answer.panel) openPanel(answer.panel, now ? NOW_MS : 0);
  else if (form.closest("#panel-body") && !form.matches("[data-stay], [data-repeat], [data-autosubmit]")) leavePanel(form);
  if (answer.toast) toast(answer.toast, { undo: answer.undo, redo: answer.redo });
  if (answer.undo && form.matches("[data-repeat], [data-signalled]")) refreshUnlessSignalled(leftAt);
  else refresh();
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !form.matches("[method=post]:not([data-native])")) return;
  event.preventDefault();
  if (busy.has(form) && !form.matches("[data-repeat], [data-autosubmit]")) return;
  const body = new FormData(form);
  const sent = typed(body);
  if (submitter?.name) body.append(submitter.name, submitter.value);
  const url = submitter?.getAttribute("formaction") || form.getAttribute("action") || location.href;
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !(await ask(question))) return;
  const label = submitter?.ariaLabel || submitter?.textContent.trim().replace(/\s+/g, " ") || "Ton action";
  const now = Boolean((submitter ?? form).closest("[data-now]"));
  const patient = isOffline() && Boolean(form.closest("#vitals"));
  enqueue({ form, url, body, sent, label, now, patient, key: newKey(), at: Date.now(), caughtUp: showAhead(form, submitter) });
});

// Enter never confirms something large.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("form[data-large] input")) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-autosubmit]")) target.form.requestSubmit();
});

// A link waits for the taps still queued, so that the next page shows them.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([data-panel], [data-zoom], [target], [download], [hx-get])");
  if (!link || !waiting.size || isOffline()) return;
  event.preventDefault();
  queue.then(() => location.assign(link.href));
});

addEventListener("beforeunload", (event) => unkept > 0 && event.preventDefault());
outbox.left().forEach(enqueue);
