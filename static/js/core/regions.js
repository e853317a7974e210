// A live region has an id and data-live="topic …" ("*" for any, "a+b" for both at once). It is fetched
// again from its data-src, or from the page's own address, and morphed.

import { within } from "./http.js";
import { morph } from "./morph.js";
import { toast } from "./toasts.js";

const wanted = new Map(); // Address → ids of the regions waiting for it.
const running = new Set();
const DEPARTURE_MS = 10_000;
const SIGNAL_MS = 250;
let failing = false;
let retry;
let departedAt = 0;
let signalledAt = 0;

export const isBehind = () => failing;

export function refresh(topics = ["*"]) {
  const all = topics.includes("*");
  const named = (own) => own === "*" || own.split("+").every((topic) => topics.includes(topic));
  for (const region of document.querySelectorAll("[data-live]")) {
    if (region.closest("dialog:not([open])")) continue;
    if (all || region.dataset.live.split(" ").some(named)) want(region);
  }
  return Promise.all([...wanted.keys()].map(drain));
}

export function signalled(topics) {
  signalledAt = performance.now();
  refresh(topics);
}

// A tap on a counter comes back as a signal, which names less to fetch. The stream may have died unnoticed.
export function refreshUnlessSignalled(since) {
  setTimeout(() => signalledAt > since || refresh(), SIGNAL_MS);
}

export function refreshRegion(region) {
  return drain(want(region));
}

const addressOf = (region) => region.dataset.src || location.pathname + location.search;

function want(region) {
  const url = addressOf(region);
  wanted.set(url, (wanted.get(url) ?? new Set()).add(region.id));
  return url;
}

// One request at a time per address, so that an older answer never lands on a newer one.
async function drain(url) {
  if (running.has(url)) return;
  running.add(url);
  while (wanted.has(url)) {
    const ids = wanted.get(url);
    wanted.delete(url);
    if (!(await load(url, ids))) {
      clearTimeout(retry);
      retry = setTimeout(() => document.hidden || refresh(), 1000);
      break;
    }
  }
  running.delete(url);
}

async function load(url, ids) {
  const present = () => [...ids].map((id) => document.getElementById(id)).filter(Boolean);
  const regions = () => present().filter((region) => addressOf(region) === url);
  if (!regions().length) return true;
  const inPanel = regions().some((region) => region.closest("#panel"));
  const askedAt = performance.now();
  let response, text;
  try {
    const headers = { "X-Live": [...ids].join(" "), "X-Background": "1", ...(inPanel && { "HX-Request": "true" }) };
    response = await fetch(url, { headers, signal: within(10_000) });
    text = await response.text();
  } catch {
    response = null;
  }
  failing = !response || response.status >= 500;
  document.dispatchEvent(new CustomEvent("live:fetched", { detail: { url, response, text, ids, inPanel, askedAt } }));
  if (failing) return false;
  if (response.redirected || response.status !== 200) {
    if (regions().length) leave(response, inPanel, ids.has("main"));
    return true;
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  const known = new Set(document.querySelectorAll("[data-live]"));
  // A filter has changed their address meanwhile.
  const moved = present().filter((region) => addressOf(region) !== url);
  const outermost = (region, _, all) => !all.some((other) => other !== region && other.contains(region));
  for (const region of regions().filter(outermost)) {
    const fresh = page.getElementById(region.id);
    // A region inside it that was asked for later is about to be overwritten by older news.
    moved.push(...[...region.querySelectorAll("[data-live][data-src]")].filter((inner) => inner.askedAt > askedAt));
    region.askedAt = askedAt;
    if (fresh) morph(region, fresh, askedAt);
  }
  moved.forEach(refreshRegion);
  // A region that has just appeared empty would otherwise wait for its next signal.
  for (const region of document.querySelectorAll("[data-live][data-src]:empty")) {
    if (!known.has(region)) refreshRegion(region);
  }
  return true;
}

export function goTo(url) {
  departedAt = Date.now();
  location.assign(url);
}

// A gesture that removes the page's own subject says where to go next, and a reload would cancel that.
const mayBeGoing = () => "sending" in document.body.dataset || Date.now() - departedAt < DEPARTURE_MS;

// Text being typed is never swept away: the person leaves when they choose to.
let warning;
function stay(url) {
  const button = { label: "Continuer", run: () => goTo(url) };
  warning ??= toast("Cette page a été close entre-temps. Ce que tu as écrit reste ici : copie-le si tu y tiens.", { sticky: true, button });
}

// What the region showed is gone, or is no longer this person's to see: the server answers 204, or redirects.
function leave(response, inPanel, isPage) {
  const isOut = new URL(response.url).pathname === "/connexion/" || response.headers.has("X-Farewell");
  if (isOut && !mayBeGoing()) location.reload();
  else if (inPanel) document.getElementById("panel").close();
  else if (isPage && response.redirected && document.querySelector("#main [data-remember] [data-dirty]")) stay(response.url);
  else if (isPage && mayBeGoing()) setTimeout(() => refresh(), 1000);
  else if (isPage && response.redirected) location.replace(response.url);
  else if (isPage) location.reload();
}
