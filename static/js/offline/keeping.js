// Loaded over HTTPS only. Every page asks the server which seats this browser still holds, and forgets the others;
// a player's page also keeps that seat's copies fresh. See docs/offline.md.

import { kept, within } from "../core/http.js";
import { Copies } from "./copies.js";
import { rememberVitals, showLive } from "./reading.js";
import { PREFIX, seats } from "./store.js";

const SOON_MS = 2000;
const ROUND_MS = 60_000;
const { dataset } = document.body;
const seat = dataset.who;
const CHANGED = kept("changed");
let timer, dueAt, isUpdating;

async function forgetOthers({ held, played, anonymous }) {
  for (const other of await seats()) if (!played.includes(other)) await caches.delete(PREFIX + other);
  for (const name of Object.keys(localStorage)) {
    const owner = name.match(/^([0-9a-f-]{36}):/)?.[1];
    // A session that merely ended leaves unsent text, for its author to sign in again.
    if (owner && !held.includes(owner) && !(anonymous && name.includes(":prose-"))) localStorage.removeItem(name);
  }
}

// Resolves to this seat's copies, or to nothing if it may have none or the server is away.
async function open() {
  const address = `/hors-ligne/plan/?place=${encodeURIComponent(seat)}`;
  const response = await fetch(address, { signal: within(20_000) }).catch(() => null);
  if (!response?.ok) return;
  const answer = await response.json();
  await forgetOthers(answer);
  if (!answer.plan || !navigator.serviceWorker) return void delete dataset.keeps;
  return new Copies(seat, await caches.open(PREFIX + seat), answer.plan);
}

let opened = open();

async function update(isFirst) {
  dueAt = null;
  if (isUpdating) return schedule(SOON_MS);
  isUpdating = true;
  try {
    if (!isFirst) opened = open();
    const copies = await opened;
    if (!copies) return;
    await navigator.serviceWorker.register("/hors-ligne.js");
    await navigator.serviceWorker.ready;
    dataset.keeps = "some";
    if (await copies.update(Number(localStorage.getItem(CHANGED)))) dataset.keeps = "all";
    else schedule(5 * SOON_MS);
  } catch (error) {
    console.warn(error); // A cut, or a full phone: the next round takes it from there.
  } finally {
    isUpdating = false;
  }
}

function schedule(delay) {
  if (dueAt && dueAt < Date.now() + delay) return;
  clearTimeout(timer);
  dueAt = Date.now() + delay;
  timer = setTimeout(update, delay);
}

// What a live region fetches is kept as it passes, so the page at hand costs no request of its own.
export async function fetched({ url, response, text, ids, inPanel, askedAt }) {
  const wasCopy = "kept" in dataset;
  if (response?.status !== 200) return;
  if (ids.has("main")) showLive();
  if (response.headers.get("X-Player") !== seat) return;
  if (wasCopy && ids.has("main")) opened = open();
  schedule(wasCopy ? SOON_MS : ROUND_MS);
  rememberVitals(text, askedAt);
  const copies = await opened;
  const isWhole = ids.has("main") || [...ids].some((id) => document.getElementById(id)?.dataset.src === url);
  const key = isWhole && copies?.isOwn(response) && copies.key(url, inPanel);
  if (key) await copies.put(key, response, text);
}

async function keepAgain(address, inPanel) {
  const copies = await opened;
  const key = copies?.key(address, inPanel);
  if (key) await copies.download(key).catch(console.warn);
}

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const shown = target.id === "panel-body" && target.querySelector("#panel-content:not([data-kept])");
  if (shown) keepAgain(shown.dataset.src, true);
});

document.addEventListener("prose:sent", ({ detail }) => keepAgain(detail.page, detail.inPanel));

document.addEventListener("gesture:done", ({ target }) => {
  if (!dataset.keeps || target.closest("#vitals")) return;
  localStorage.setItem(CHANGED, Date.now());
  schedule(2 * SOON_MS);
});

setTimeout(update, SOON_MS / 2, true);
