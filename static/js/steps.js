// The end of a fight is a series of [data-step], each with its own id. A new one is brought into view, since the
// button that led to it was far down a list of cards.

import { recall } from "./unsent.js";

const steps = () => [...document.querySelectorAll("[data-step]")];
let known = steps().map(({ id }) => id);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "panel-body") known = steps().map(({ id }) => id);
});

document.addEventListener("live:morphed", () => {
  const fresh = steps().find(({ id }) => !known.includes(id));
  known = steps().map(({ id }) => id);
  if (!fresh) return;
  // A step opens its page or its panel, so the top shows it under whatever bars are there.
  (fresh.closest("#panel-body") ?? window).scrollTo(0, 0);
  fresh.focus({ preventScroll: true });
  const hidden = fresh.getBoundingClientRect().top > innerHeight / 2;
  if (hidden) fresh.scrollIntoView();
});

recall();
