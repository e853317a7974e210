// The page that stands in for any other when the server is away: it lists what was kept.

import { within } from "../core/http.js";
import { PLAN, PREFIX, age, keptAt, seats } from "./store.js";

const RETRY_MS = 3000;

async function list(seat) {
  const cache = await caches.open(PREFIX + seat);
  const plan = await (await cache.match(PLAN))?.json();
  const card = document.getElementById("doors-template").content.cloneNode(true);
  let first;
  for (const [label, href] of Object.entries(plan?.doors ?? {})) {
    const at = keptAt(await cache.match(href));
    if (!at) continue;
    const className = first ? "btn" : "btn btn-primary";
    card.querySelector(".grid").append(Object.assign(document.createElement("a"), { href, className, textContent: label }));
    first ??= at;
  }
  if (!first) return;
  card.querySelector(".eyebrow").textContent = plan.campaign;
  card.querySelector("h2").textContent = plan.name;
  card.querySelector(".hint").textContent = `Copie gardée sur cet appareil ${age(first)}.`;
  document.getElementById("doors").append(card);
}

async function leaveOnceBack() {
  const isBack = await fetch("/healthz", { signal: within(RETRY_MS) }).then(({ ok }) => ok, () => false);
  if (!isBack) setTimeout(leaveOnceBack, RETRY_MS);
  else if (location.pathname !== "/hors-ligne/") location.reload();
}

if (isSecureContext) seats().then((all) => all.forEach(list));
setTimeout(leaveOnceBack, RETRY_MS);
