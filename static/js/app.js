import "./core/gestures.js";
import "./core/live.js";
import "./core/panel.js";
import "./core/prose.js";
import "./core/filters.js";
import "./card-picture.js";
import { refreshRegion } from "./core/regions.js";

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// A banner that lapses by itself says when.
let lapse;
document.addEventListener("live:morphed", ({ target }) => {
  const seconds = target.id === "banners" && target.querySelector("[data-lapses]")?.dataset.lapses;
  if (!seconds) return;
  clearTimeout(lapse);
  lapse = setTimeout(refreshRegion, seconds * 1000, target);
});
