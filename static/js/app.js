import "./core/gestures.js";
import "./core/live.js";
import "./core/panel.js";
import { drafts } from "./core/prose.js";
import "./core/filters.js";
import "./card-picture.js";
import { refresh } from "./core/regions.js";

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// A banner that lapses by itself says when.
let lapse;
document.addEventListener("live:morphed", ({ target }) => {
  const seconds = target.querySelector("[data-lapses]")?.dataset.lapses;
  if (!seconds) return;
  clearTimeout(lapse);
  lapse = setTimeout(refresh, seconds * 1000);
});

document.addEventListener("keydown", (event) => {
  const search = (event.ctrlKey || event.metaKey) && event.key === "k" && document.getElementById("search");
  if (search) event.preventDefault(), search.click();
});

if (location.protocol === "https:") {
  const offline = import("./offline/keeping.js");
  document.addEventListener("live:fetched", async ({ detail }) => (await offline).fetched(detail));
}

// Few visits need these, so each is fetched at its first use.
setInterval(() => {
  if (document.body.dataset.connection === "live" && drafts().length) import("./core/drafts.js").catch(() => {});
}, 2000);

document.addEventListener("input", async ({ target }) => {
  if (target.matches("textarea") && target.value.includes("[[")) (await import("./links.js")).complete(target);
});

document.addEventListener("click", async (event) => {
  const target = event.target.closest("[data-zoom], :has(> #pinning[open]) > .map");
  if (!target) return;
  event.preventDefault();
  const { pin, zoom } = await import("./pictures.js");
  target.href ? zoom(target) : pin(target, event);
}, true);
