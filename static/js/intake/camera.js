// A form's photos: sent to the server, read there by a job, and collected here as they are ready.

import { clearErrors } from "../core/errors.js";
import { newKey, post } from "../core/http.js";
import { count } from "./rows.js";
import { Shots } from "./shots.js";

const PAUSE_MS = 700;
const LENT_MS = 10 * 60_000;

const form = (pairs) => pairs.reduce((body, pair) => (body.append(...pair), body), new FormData());

export class Camera {
  sending = 0;
  waiting = 0;

  constructor(intake) {
    Object.assign(this, { intake, shelf: `${intake.basket.shelf}:camera` });
    const { link, shots = [] } = JSON.parse(sessionStorage.getItem(this.shelf)) ?? {};
    Object.assign(this, { link, shots: new Shots(intake, shots) });
    if (link) this.watch();
  }

  get isBusy() {
    return this.sending + this.waiting > 0;
  }

  save() {
    if (this.link) sessionStorage.setItem(this.shelf, JSON.stringify({ link: this.link, shots: this.shots.all }));
    else sessionStorage.removeItem(this.shelf);
  }

  // On a phone the camera opens at once; a laptop shows the code that borrows one.
  open() {
    if (!this.intake.part("capture")) return;
    if (matchMedia("(pointer: coarse)").matches) this.intake.part("capture").click();
    this.lend();
  }

  lend() {
    this.lending ??= this.intake.send("camera", [["token", this.link?.token ?? ""]], this.intake.part("photos")).then((answer) => {
      this.lending = null;
      if (!answer) return false;
      const { code, ...link } = answer;
      this.link = link;
      this.intake.part("code").innerHTML = code; // Drawn by the server.
      this.save();
      this.watch();
      return true;
    });
    return this.lending;
  }

  async send(files) {
    this.sending += files.length;
    this.show();
    if (files.length) this.intake.part("reading").scrollIntoView({ block: "center" });
    for (const file of files) {
      const answer = (await this.lend()) && (await post(this.link.upload, form([["photo", file]]), newKey()));
      if (answer?.status === 200) this.waiting += 1;
      else if (answer) this.refuse(answer);
      this.sending -= 1;
      this.show();
    }
  }

  refuse(answer) {
    this.intake.open("photos");
    this.intake.accepted(answer, this.intake.part("photos"));
  }

  async watch() {
    this.until = Date.now() + LENT_MS;
    if (this.watching) return;
    this.watching = true;
    while (this.link && this.intake.isConnected && (this.isBusy || Date.now() < this.until)) {
      await this.collect();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * (this.isBusy ? 0.5 : 2)));
    }
    this.watching = false;
    this.intake.part("code")?.replaceChildren();
    if (!this.intake.part("photos").hidden && !this.link) this.lend();
    else if (!this.intake.part("photos").hidden) this.intake.open("");
  }

  // One at a time, or a photo could be taken in twice.
  collect(pairs = []) {
    return (this.collecting = Promise.resolve(this.collecting).then(async () => {
      if (!this.link) return;
      const have = this.shots.all.map((shot) => ["have", shot.id]);
      const answer = await post(this.link.collect, form([...have, ...pairs]), newKey(), {}, 10_000);
      if (answer.status === 404 || answer.open === false) [this.link, this.waiting] = [null, 0];
      else if (answer.status === 200) this.take(answer);
      this.save();
      this.show(answer.percent);
    }));
  }

  take({ shots, waiting }) {
    this.waiting = waiting;
    for (const shot of shots) {
      this.until = Date.now() + LENT_MS;
      this.shots.add(shot);
      // A photographed pile is on the table already, unless the user has said otherwise.
      if (!shot.error) this.intake.closest("form")?.querySelector("[data-photographed]:not(:checked, [data-dirty])")?.click();
      if (shot.error) this.refuse({ refusal: shot.error });
      else if (shots.length === 1) clearErrors(this.intake.part("photos"));
    }
  }

  show(percent) {
    const [place, photos] = [this.intake.part("reading"), this.sending + this.waiting];
    place.hidden = !photos;
    place.firstChild.textContent = `${this.sending ? "Envoi" : "Lecture"} de ${count(photos, "photo")}… Tu peux prendre la suivante.`;
    if (percent) place.lastChild.value = percent;
    else place.lastChild.removeAttribute("value");
  }

  forget(ids, isDone = false) {
    const pairs = [...ids.map((id) => ["forget", id]), ...(isDone ? [["done", "1"]] : [])];
    if (isDone && this.link) {
      // The page may be leaving: this request outlives it.
      const body = form([...pairs, ["csrfmiddlewaretoken", document.querySelector("meta[name=csrf]").content]]);
      navigator.sendBeacon(this.link.collect, body);
      sessionStorage.removeItem(this.shelf);
    }
    this.shots.hide(ids);
    return this.collect(pairs);
  }
}
