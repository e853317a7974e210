// What every request shares.

function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
  return cookie ? cookie[1] : document.querySelector("meta[name=csrf]").content;
}

// crypto.randomUUID needs HTTPS, which a laptop on the table does not have.
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// What this browser keeps for later belongs to one person: the MJ who looks through a player's eyes is another.
export const kept = (name) => `${document.body.dataset.who}:${name}`;

// Without AbortSignal.timeout, whose absence on iOS 15 would pass for a server that does not answer.
export function within(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

// Resolves to {status, ...answer}; status 0 means that the server was not reached.
export async function post(url, body, key, headers = {}, patience = 30_000) {
  // A file or a very long list takes time, and giving up on it would only start the same work again.
  const upload = [...body.values()].some((value) => (value instanceof File ? value.size : value.length > 100_000));
  try {
    let response = await fetch(url, {
      method: "POST",
      body,
      headers: { "X-CSRFToken": csrfToken(), "X-Gesture": key, "X-Follow": "1", ...headers },
      signal: within(upload ? 600_000 : patience),
    });
    if (response.status === 202) response = await (await import("./jobs.js")).follow(response);
    if (response.headers.has("X-Busy")) return { status: 0, busy: (await response.json()).refusal };
    if ([502, 503, 504].includes(response.status)) return { status: 0 };
    if (response.redirected) return { status: 200, go: response.url };
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { ...(isJson ? await response.json() : {}), status: response.status };
  } catch {
    return { status: 0 };
  }
}

document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = csrfToken();
});
