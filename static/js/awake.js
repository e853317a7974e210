// Keeps the screen on while the page holds a [data-awake]. Browsers offer this over HTTPS only.

let lock = null;
let queue = Promise.resolve();

async function update() {
  const wanted = !document.hidden && document.querySelector("[data-awake]");
  const held = lock && !lock.released;
  if (wanted && !held) lock = await navigator.wakeLock.request("screen");
  else if (held && !wanted) await lock.release();
}

// A phone that is saving its battery refuses, and the fight goes on without it.
const schedule = () => (queue = queue.then(update).catch(() => {}));

if (navigator.wakeLock) {
  for (const name of ["visibilitychange", "live:morphed"]) document.addEventListener(name, schedule);
  schedule();
}
