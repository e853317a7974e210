// Each moment of a game opens at the top of its page.
// A secret leaves the page a few seconds after the last touch, and as soon as the phone is put away.

const SECONDS = 8; // The fuse in voleur.css burns as long.
const panel = document.getElementById("panel");
const body = document.getElementById("panel-body");
const question = document.getElementById("question");
let timer;

const shown = () => body.querySelector("[data-secret]");

function hide() {
  if (!shown()) return;
  // The dialog's close event may not run until a locked phone wakes.
  body.replaceChildren();
  question.close();
  panel.close();
}

function lightFuse() {
  clearTimeout(timer);
  if (!shown()) return;
  if (document.hidden) return hide();
  timer = setTimeout(hide, SECONDS * 1000);
  for (const animation of document.getElementById("fuse").getAnimations()) animation.currentTime = 0;
}

// On the document, so that the panel has opened by then.
document.addEventListener("htmx:afterSwap", lightFuse);
for (const type of ["pointerdown", "keydown", "wheel"]) panel.addEventListener(type, lightFuse, { passive: true });
document.addEventListener("visibilitychange", hide);
for (const type of ["pagehide", "blur"]) addEventListener(type, hide);

const moment = () => document.querySelector("#lobby, #board, #winner")?.id;
let lastMoment = moment();
document.addEventListener("live:morphed", () => {
  if (moment() !== lastMoment) scrollTo(0, 0);
  lastMoment = moment();
});
