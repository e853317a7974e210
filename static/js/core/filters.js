// <form data-filter> narrows its live region as it is filled in, through the region's own address.

import { refreshRegion } from "./regions.js";

let timer;

function apply(form) {
  const region = form.closest("[data-live]");
  const url = `${(region.dataset.src || location.pathname).split("?")[0]}?${new URLSearchParams(new FormData(form))}`;
  if (region.dataset.src) region.dataset.src = url;
  else history.replaceState(null, "", url);
  refreshRegion(region);
}

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-filter]")) return;
  clearTimeout(timer);
  timer = setTimeout(apply, target.matches("select, [type=radio], [type=checkbox]") ? 0 : 150, target.form);
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-filter]:not([method=post])")) return;
  event.preventDefault();
  apply(event.target);
});
