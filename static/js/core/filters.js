// The one live preview. As a form is filled in, data-filter reloads its live region with the form's values,
// and data-filter="id" fills that box from its data-preview address.

import { refreshRegion } from "./regions.js";

const timers = new WeakMap();

function apply(scope) {
  if (!scope.isConnected) return; // Its panel closed while the preview waited.
  const query = new URLSearchParams(new FormData(scope.closest("form")));
  if (scope.dataset.filter) {
    const box = document.getElementById(scope.dataset.filter);
    const url = `${box.dataset.preview}${box.dataset.preview.includes("?") ? "&" : "?"}${query}`;
    if (box.localName === "img") box.src = url;
    else htmx.ajax("GET", url, { source: box, target: box, headers: { "X-Live": box.id, "X-Background": "1" } }).catch(() => {});
    return;
  }
  const region = scope.closest("[data-live]");
  const url = `${(region.dataset.src || location.pathname).split("?")[0]}?${query}`;
  if (region.dataset.src) region.dataset.src = url;
  else history.replaceState(null, "", url);
  refreshRegion(region);
}

function changed({ target }) {
  const scope = target.closest("[data-filter]") ?? target.form?.closest("[data-filter]");
  if (!scope) return;
  clearTimeout(timers.get(scope));
  timers.set(scope, setTimeout(apply, target.matches("select, [type=radio], [type=checkbox]") ? 0 : 150, scope));
}

for (const name of ["input", "intake:changed"]) document.addEventListener(name, changed);

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-filter]:not([method=post])")) return;
  event.preventDefault();
  apply(event.target);
});

// data-eager previews a form as it arrives, and again when anything but that preview replaces a part of it.
const start = (root) => root.querySelectorAll("[data-eager]").forEach(apply);
document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  start(target);
  const scope = target.closest("[data-eager]");
  if (scope && detail.requestConfig.elt.id !== scope.dataset.filter) apply(scope);
});
start(document);
