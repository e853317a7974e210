import "./core/gestures.js";
import "./core/live.js";
import "./core/panel.js";
import "./core/prose.js";
import "./core/filters.js";
import "./card-picture.js";

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());
