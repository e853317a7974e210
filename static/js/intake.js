// <card-intake> chooses cards inside any form. The server reads, searches and checks; this keeps the
// choice in one hidden field. docs/card-lists.md describes that field.

import { clearErrors, showErrors } from "./core/errors.js";
import { newKey, post } from "./core/http.js";
import { Basket } from "./intake/basket.js";
import { Camera } from "./intake/camera.js";
import { Search } from "./intake/search.js";

const FAILURES = { 0: "Le serveur ne répond pas. Réessaie.", 413: "Cette liste est trop volumineuse." };

const isPicture = (file) => /^image\//.test(file?.type) || /\.hei[cf]$/i.test(file?.name);

class CardIntake extends HTMLElement {
  work = Promise.resolve();
  jobs = 0;

  connectedCallback() {
    if (this.basket) return;
    this.basket = new Basket(this);
    this.search = new Search(this);
    if (this.search.field.value) this.search.refresh(); // Typing may start before this script arrives.
    this.camera = new Camera(this);
    this.basket.change(() => {});
    if (this.part("text")) this.keepText(this.part("text"), `${this.basket.shelf}:text`);
    const form = this.closest("form");
    form.addEventListener("submit", (event) => this.beforeSubmit(event));
    form.addEventListener("gesture:done", () => {
      this.basket.forgetSent();
      this.camera.forget(this.sentShots ?? [], true);
    });
    this.addEventListener("paste", ({ clipboardData }) => this.camera.send([...clipboardData.files].filter(isPicture)));
    this.addEventListener("click", ({ target }) => {
      const { tool, run } = target.closest("button")?.dataset ?? {};
      if (tool) this.open(this.part(tool).hidden ? tool : "");
      if (tool === "photos" && !this.part(tool).hidden) this.camera.open();
      if (run) this[run]();
    });
    this.addEventListener("change", (event) => {
      event.stopPropagation();
      const { target } = event;
      if (target.type !== "file") return;
      if (target === this.part("file") && !isPicture(target.files[0])) return this.readFile();
      this.camera.send([...target.files]);
      target.value = "";
    });
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches("input:not([type=file])")) return;
      event.preventDefault();
      if (event.target.closest("[data-part=typed]")) this.addTyped();
    });
  }

  // A list typed but not read yet outlives a reload.
  keepText(box, key) {
    box.value = sessionStorage.getItem(key) ?? "";
    sessionStorage.removeItem(key);
    if (box.value) this.open("list");
    addEventListener("pagehide", () => this.isConnected && box.value.trim() && sessionStorage.setItem(key, box.value));
  }

  part(name) {
    return this.querySelector(`[data-part=${name}]`);
  }

  values(part) {
    const controls = [...this.part(part).querySelectorAll("[data-key]")];
    const filled = controls.filter((control) => (control.type === "checkbox" ? control.checked : control.value));
    return filled.map((control) => [control.dataset.key, control.value]);
  }

  open(tool) {
    const folded = tool && this.part(tool).querySelector("template");
    if (folded) folded.replaceWith(folded.content);
    if (folded && tool === "filters") this.offerSubsets();
    for (const button of this.querySelectorAll("[data-tool]")) {
      button.setAttribute("aria-expanded", button.dataset.tool === tool);
      this.part(button.dataset.tool).hidden = button.dataset.tool !== tool;
    }
    if (tool === "typed") this.querySelector("[data-key=name]").value ||= this.search.field.value;
    if (["list", "typed"].includes(tool)) this.part(tool).querySelector("input, textarea").focus();
  }

  async offerSubsets() {
    const select = this.querySelector("[data-key=among]");
    select.append(...((await this.get("among", []))?.rows ?? []).map((pair) => new Option(...pair)));
    select.parentElement.hidden = select.length < 2;
  }

  say(message) {
    this.part("status").textContent = message;
  }

  // One at a time, so that cards arrive in the order they were typed.
  queue(job) {
    this.jobs += 1;
    this.setAttribute("aria-busy", "true");
    this.work = this.work.then(job).catch(reportError).then(() => {
      this.jobs -= 1;
      if (!this.jobs) this.removeAttribute("aria-busy");
    });
    return this.work;
  }

  async get(action, pairs) {
    const query = new URLSearchParams([...pairs, ["plane_at_hand", this.dataset.plane]]);
    const options = { headers: { "X-Gesture": "intake" }, signal: AbortSignal.timeout(10_000) }; // Errors come as JSON.
    const response = await fetch(`${this.dataset[action]}?${query}`, options).catch(() => null);
    return this.accepted({ ...(await response?.json().catch(() => null)), status: response?.status ?? 0 }, this.part("finder"));
  }

  async send(action, pairs, place) {
    const body = new FormData();
    for (const [key, value] of [...pairs, ["plane_at_hand", this.dataset.plane]]) body.append(key, value);
    return this.accepted(await post(this.dataset[action], body, newKey()), place);
  }

  accepted(answer, place) {
    clearErrors(place);
    if (answer.status === 200 && (answer.rows || answer.cards)) return answer;
    const reason = Object.values(answer.errors ?? {}).flat().join(" ") || answer.refusal || FAILURES[answer.status];
    const control = place.querySelector(`[data-key="${Object.keys(answer.errors ?? {})[0]}"]`);
    showErrors(place, { "": [reason || "La demande a échoué. Recharge la page, puis réessaie."] });
    control?.closest(".field")?.append(place.querySelector("field-error"));
    this.failed = true;
    return null;
  }

  read(control, value) {
    return this.queue(async () => {
      const list = value();
      if (!list) return;
      this.say("Lecture de la liste…");
      const answer = await this.send("read", [["file", list]], this.part("list"));
      this.say(answer?.summary ?? "");
      if (answer || control.type === "file") control.value = "";
      if (!answer) return this.open("list");
      this.basket.addAll(answer.rows, answer.notes);
      this.open("");
      this.search.field.focus();
    });
  }

  readText() {
    const box = this.part("text");
    return this.read(box, () => box.value.trim() && new File([box.value], "liste.txt"));
  }

  readFile() {
    const input = this.part("file");
    if (input.files[0]?.size > Number(input.dataset.limit)) {
      input.value = "";
      return this.accepted({ refusal: input.dataset.tooBig }, this.part("list"));
    }
    return this.read(input, () => input.files[0]);
  }

  addTyped() {
    return this.queue(async () => {
      const values = this.values("typed");
      const answer = await this.send("typed", values, this.part("typed"));
      if (!answer) return;
      this.basket.choose(answer.rows[0]);
      for (const input of this.part("typed").querySelectorAll("input, textarea")) input.value = "";
      this.part("typed").querySelector("select").value = "";
      this.search.clear();
      this.querySelector("[data-key=name]").focus();
    });
  }

  // A list pasted but not read, or a card typed but not added, is taken in before the form leaves.
  async beforeSubmit(event) {
    this.failed = false;
    if (this.part("text")?.value.trim()) this.readText();
    if (!this.part("typed").hidden && this.querySelector("[data-key=name]").value.trim() && !this.jobs) this.addTyped();
    if (this.camera.isBusy) {
      event.preventDefault();
      return this.say("Une photo est encore en lecture\u00a0: attends ses cartes avant de valider.");
    }
    this.sentShots = this.camera.shots.all.map((shot) => shot.id);
    if (!this.jobs) return this.basket.markSent();
    event.preventDefault();
    await this.work;
    if (!this.failed) event.target.requestSubmit(event.submitter?.isConnected ? event.submitter : null);
  }
}

customElements.define("card-intake", CardIntake);
