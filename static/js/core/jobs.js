// A long gesture is answered with its job's address, which gives the real answer once there is one.

import { toast } from "./toasts.js";

const PAUSE_MS = 400;

export async function follow(response) {
  const notice = toast("", { sticky: true });
  const [text, bar] = [document.createElement("span"), document.createElement("progress")];
  notice.querySelector("p").append(text, bar);
  bar.max = 100;
  let told;
  // The job goes on through a network cut, and asking again must not send it a second time.
  while (!response || [202, 502, 503, 504].includes(response.status)) {
    if (response?.status === 202) told = await response.json();
    bar.ariaLabel = told.title;
    text.textContent = `${told.title} : ${(told.step || "préparation").toLowerCase()}…`;
    if (told.percent === null) bar.removeAttribute("value");
    else bar.value = told.percent;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    response = await fetch(told.job).catch(() => null);
  }
  notice.remove();
  return response;
}
