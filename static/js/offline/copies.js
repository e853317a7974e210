// Fetches and keeps one seat's pages: those that the server's plan names, and what they link to within it.

import { within } from "../core/http.js";
import { rememberVitals } from "./reading.js";
import { ALIAS, PANEL, PLAN, keptAt } from "./store.js";

const MOST_FETCHES = 150; // In one round: a long campaign is kept over several.
const SHORT_MS = 600_000; // What lives no longer than this also ages with the player's own gestures.
const UUID = /[0-9a-f-]{36}/;
const LINKS = "a[href], [data-src]:empty, img[src]:not([loading=lazy])";

const isPanel = (key) => key.startsWith(`${PANEL}/`);
const addressOf = (key) => (isPanel(key) ? key.slice(PANEL.length) : key);
const pathOf = (key) => addressOf(key).split("?")[0];

export class Copies {
  constructor(seat, cache, plan) {
    Object.assign(this, { seat, cache, plan });
  }

  // In milliseconds; NaN for what may not be kept.
  lifetime(key) {
    const { lifetimes } = this.plan;
    return 1000 * (lifetimes[pathOf(key)] ?? lifetimes[pathOf(key).replace(UUID, "*")]);
  }

  key(address, inPanel, from = location.href) {
    const { origin, pathname, search } = new URL(address, new URL(from, location.href));
    const key = (inPanel ? PANEL : "") + (this.plan.aliases[pathname] ?? pathname) + search;
    return origin === location.origin && this.lifetime(key) ? key : null;
  }

  // A panel only leads to more of itself, so that what the pages no longer list is no longer kept.
  links(key, text) {
    const found = [...new DOMParser().parseFromString(text, "text/html").querySelectorAll(LINKS)].map((link) => {
      const address = link.getAttribute("href") ?? link.getAttribute("src") ?? link.dataset.src;
      return this.key(address, link.matches("[data-panel]"), addressOf(key));
    });
    return [...new Set(found)].filter((other) => other && (!isPanel(key) || (isPanel(other) && pathOf(other) === pathOf(key))));
  }

  // The server says whose eyes an answer was drawn for, and says it only to a player in their own seat.
  isOwn(response) {
    return response.status === 200 && !response.redirected && response.headers.get("X-Player") === this.seat;
  }

  async put(key, response, body) {
    const at = Date.now();
    const headers = { "X-Kept": at };
    for (const name of ["Content-Type", "Content-Security-Policy", "X-Frame-Options"]) headers[name] = response.headers.get(name);
    if (typeof body === "string") {
      headers["X-Links"] = this.links(key, body).join(" ");
      body = body.replace(/<(body|section id="panel-content")/, `$& data-kept="${at}"`);
    }
    await this.cache.put(key, new Response(body, { headers }));
  }

  // X-Live leaves the waiting messages for the page that will show them.
  async download(key) {
    const askedAt = performance.now();
    const headers = { "X-Live": "main", "X-Background": "1", ...(isPanel(key) && { "HX-Request": "true" }) };
    const response = await fetch(addressOf(key), { headers, priority: "low", signal: within(20_000) });
    if (response.status >= 500) return;
    if (!this.isOwn(response)) return void (await this.cache.delete(key));
    const isText = response.headers.get("Content-Type").startsWith("text/");
    const body = await (isText ? response.text() : response.blob());
    if (isText) rememberVitals(body, askedAt);
    await this.put(key, response, body);
  }

  // Resolves to whether all is up to date. A cut rejects it, and then nothing is dropped.
  async update(changedAt) {
    const notes = { [PLAN]: JSON.stringify(this.plan) };
    for (const [alias, address] of Object.entries(this.plan.aliases)) notes[ALIAS + alias] = address;
    for (const [key, text] of Object.entries(notes)) await this.cache.put(key, new Response(text));
    const [pages, panels] = [new Set(Object.values(this.plan.doors)), new Set()];
    let left = MOST_FETCHES;
    for (const keys of [pages, panels]) {
      for (const key of keys) {
        const [at, lifetime] = [keptAt(await this.cache.match(key)), this.lifetime(key)];
        const isOld = Math.abs(Date.now() - at) > lifetime || (lifetime <= SHORT_MS && at < changedAt);
        if (isOld && left-- > 0) await this.download(key);
        const links = (await this.cache.match(key))?.headers.get("X-Links")?.split(" ") ?? [];
        for (const link of links) if (link && this.lifetime(link)) (isPanel(link) ? panels : pages).add(link);
      }
    }
    for (const { url } of await this.cache.keys()) {
      const key = url.slice(location.origin.length);
      if (!pages.has(key) && !panels.has(key) && !(key in notes)) await this.cache.delete(key);
    }
    return left >= 0;
  }
}
