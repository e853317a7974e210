// Answers from what keeping.js has kept, when the server does not. It writes nothing but the site's own files.
// SITE comes from arpenteur_site/offline/views.py.

const PATIENCE_MS = 4000;
const HASHED = /^\/static\/.*\.[0-9a-f]{12}\.\w+$/;
const find = (address) => caches.match(address, { ignoreVary: true });

// An earlier release's files stay, for the copies that name them.
addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open("site").then((cache) => cache.addAll([...SITE.files, SITE.fallback])));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A live region is never answered from here: it would go back in time, and pass for fresh.
addEventListener("fetch", (event) => {
  const { method, mode, destination, headers } = event.request;
  const url = new URL(event.request.url);
  if (method !== "GET" || url.origin !== location.origin || headers.has("X-Live")) return;
  const isShown = mode === "navigate" || destination === "image" || headers.has("HX-Request");
  if (isShown || url.pathname.startsWith("/static/")) event.respondWith(answer(event.request, url));
});

async function copyOf(request, { pathname, search }) {
  if (request.headers.has("HX-Request")) return find(`/panel${pathname}${search}`);
  const alias = request.mode === "navigate" && (await find(`/alias${pathname}`));
  if (!alias) return find(pathname + search);
  const address = (await alias.text()) + search;
  return (await find(address)) && Response.redirect(address);
}

async function answer(request, url) {
  const file = HASHED.test(url.pathname) && (await find(url.pathname));
  if (file) return file;
  const asked = fetch(request).catch(() => Response.error());
  const isDown = (response) => response.type === "error" || [502, 503, 504].includes(response.status);
  const prompt = await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (prompt && !isDown(prompt)) return prompt;
  const copy = await copyOf(request, url);
  if (copy) return copy;
  // The installed app starts at the root, where a network that swallows requests would leave a blank screen.
  const response = url.pathname === "/" ? (prompt ?? Response.error()) : await asked;
  if (!isDown(response)) return response;
  if (request.destination === "image" && url.pathname.startsWith("/images/")) return absentPicture();
  return (request.mode === "navigate" && (await find(SITE.fallback))) || Response.error();
}

// With the file's own headers, the browser would go on showing it once the server is back.
async function absentPicture() {
  const file = await find(SITE.absent);
  return file ? new Response(await file.blob(), { headers: { "Cache-Control": "no-store" } }) : Response.error();
}
