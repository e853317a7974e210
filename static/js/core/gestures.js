// Every POST form is a gesture: it gets a key, waits its turn, and is sent again with the same key
// until the server answers. docs/interface.md lists the attributes.

import { clearErrors, showErrors } from "./errors.js";
import { newKey, post } from "./http.js";
import { forgetEdits } from "./morph.js";
import { closePanel, openPanel } from "./panel.js";
import { goTo, refresh, refreshUnlessSignalled } from "./regions.js";
import { ask, toast } from "./toasts.js";

const RETRY_MS = 1000;
const FAILURES = {
  400: "Le serveur n’a pas compris la demande, ou elle est trop volumineuse.",
  403: "Action refusée. Recharge la page, puis réessaie.",
  404: "Cet élément n’est plus disponible.",
  413: "Cet envoi est trop volumineux.",
};
const busy = new WeakSet();
let queue = Promise.resolve();
let waiting = 0;

function enqueue(gesture) {
  waiting += 1;
  busy.add(gesture.form);
  document.body.dataset.sending = "";
  queue = queue.then(() => send(gesture)).catch(reportError).then(() => {
    busy.delete(gesture.form);
    waiting -= 1;
    if (!waiting) delete document.body.dataset.sending;
  });
}

async function reach({ url, body, key }, headers) {
  let notice;
  for (;;) {
    const answer = await post(url, body, key, headers);
    if (answer.status) return notice?.remove(), answer;
    notice ??= toast("Le serveur ne répond pas. Ton action partira dès son retour.", { bad: true, sticky: true });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function send(gesture) {
  const { form } = gesture;
  gesture.leftAt = performance.now();
  let answer = await reach(gesture);
  if (answer.confirm) {
    if (!(await ask(answer.refusal, answer.confirm))) return settle(form);
    answer = await reach(gesture, { "X-Force": "1" });
  }
  clearErrors(form);
  if (answer.status < 300) return succeed(gesture, answer);
  if (answer.errors && form.isConnected) return showErrors(form, answer.errors);
  const reason = answer.refusal ?? FAILURES[answer.status] ?? Object.values(answer.errors ?? {}).join(" ");
  const retry = { label: "Réessayer", run: () => enqueue(gesture) };
  toast(reason || "Le serveur a rencontré une erreur.", { bad: true, button: reason ? null : retry });
  settle(form);
}

// A refused switch goes back to what the server holds; a refused form keeps what was typed.
function settle(form) {
  if (form.matches("[data-autosubmit]")) forgetEdits(form);
  refresh();
}

const typed = (body) => JSON.stringify([...body].map(([name, value]) => [name, value.name ?? value]));

function succeed({ form, sent, leftAt }, answer) {
  if (answer.go) return void queue.then(() => goTo(answer.go));
  // Whatever was typed since the form left is the next gesture's.
  if (typed(new FormData(form)) === sent) {
    forgetEdits(form);
    if (form.matches("[data-reset]")) form.reset();
  }
  form.dispatchEvent(new CustomEvent("gesture:done", { bubbles: true, detail: answer }));
  if (answer.panel) openPanel(answer.panel);
  else if (form.closest("#panel-body") && !form.matches("[data-stay], [data-repeat], [data-autosubmit]")) closePanel();
  if (answer.toast) toast(answer.toast, { undo: answer.undo });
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
  enqueue({ form, url, body, sent, key: newKey() });
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-autosubmit]")) target.form.requestSubmit();
});

// Leaving the page would drop the taps still queued, so a link waits for them.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([data-panel], [target], [download], [hx-get])");
  if (!link || !waiting) return;
  event.preventDefault();
  queue.then(() => location.assign(link.href));
});

addEventListener("beforeunload", (event) => waiting > 0 && event.preventDefault());
