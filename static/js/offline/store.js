// One cache for each seat. A page is kept under its address, a panel under /panel and its address.

export const PREFIX = "seat:";
export const PANEL = "/panel";
export const ALIAS = "/alias";
export const PLAN = "/plan";

export const keptAt = (response) => Number(response?.headers.get("X-Kept") ?? 0);

export async function seats() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
}

export function age(at) {
  const minutes = Math.floor((Date.now() - at) / 60_000);
  if (minutes < 1) return "il y a moins d’une minute";
  const [count, unit] = minutes < 60 ? [minutes, "minute"] : minutes < 2880 ? [minutes / 60, "hour"] : [minutes / 1440, "day"];
  return new Intl.RelativeTimeFormat("fr").format(-Math.floor(count), unit);
}
