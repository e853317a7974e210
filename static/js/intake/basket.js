// The lines taken in so far. A line with a `card` is chosen; any other still waits for a decision.

import { kept } from "../core/http.js";
import { count, Pages, stamp } from "./rows.js";

const MOST = 9999;

const identity = (row) => JSON.stringify([row.typed ?? row.card.id, row.section ?? "", row.extra ?? {}]);
const isUnknown = (row) => !row.card && !row.candidates?.length && !row.problem && row.name;
const isSure = (row) => !row.card && row.sure;

function keep(row) {
  row.typed = { name: row.name };
  row.card = { name: row.name, detail: "Carte saisie", cost: "", tint: "tint-C" };
}

function posted({ card, typed, text, quantity, section, extra }) {
  if (!card) return { undecided: text };
  return { ...(typed ? { typed } : { printing: card.id }), quantity, section, extra };
}

export class Basket {
  rows = [];
  sent = new Map();

  constructor(intake) {
    Object.assign(this, { intake, single: "single" in intake.dataset, field: intake.part("value") });
    this.chosen = new Pages(intake.part("chosen"), 100, (row) => this.drawChosen(row));
    this.waiting = new Pages(intake.part("waiting"), 10, (row) => this.drawWaiting(row));
    this.bind(intake, {
      "keep-all": () => this.rows.filter(isUnknown).forEach(keep),
      "accept-all": () => this.rows.filter(isSure).forEach((row) => (row.card = row.candidates[0])),
      "drop-all": () => this.setAside((row) => !row.card),
      empty: () => this.setAside((row) => row.card),
      leave: () => this.fix(null),
      restore: () => ([this.emptied, this.rows] = [null, [...this.rows, ...this.emptied]]),
    });
    // What was read but not yet sent outlives a reload.
    this.shelf = kept(`intake:${intake.closest("form").getAttribute("action") ?? location.pathname}:${intake.id}`);
    this.rows = JSON.parse(sessionStorage.getItem(this.shelf)) ?? [];
  }

  forget() {
    sessionStorage.removeItem(this.shelf);
  }

  bind(element, actions) {
    for (const [name, action] of Object.entries(actions)) {
      element.querySelector(`[data-do=${name}]`)?.addEventListener("click", () => this.change(action));
    }
  }

  setAside(test) {
    this.emptied = this.rows.filter(test);
    this.rows = this.rows.filter((row) => !test(row));
  }

  step(row, by) {
    this.change(() => {
      row.quantity += by;
      this.rows = [...new Set([...this.rows, row])].filter((other) => other.quantity > 0);
    });
  }

  change(action) {
    const place = document.activeElement?.closest("[data-part=waiting], [data-part=chosen]");
    action();
    const seen = new Map();
    this.rows = this.rows.filter((row) => {
      if (!row.card) return true;
      const first = seen.get(identity(row));
      if (!first || first.quantity + row.quantity > MOST) return seen.set(identity(row), row);
      first.quantity += row.quantity;
      if (row.marks) first.marks = [...(first.marks ?? []), ...row.marks];
      return false;
    });
    if (!this.rows.includes(this.fixing) || this.fixing.card) this.fix(null);
    this.chosen.show(this.rows.filter((row) => row.card));
    this.waiting.show(this.rows.filter((row) => !row.card));
    this.save();
    if (place && !this.fixing) (place.hidden ? this.intake : place).focus({ preventScroll: true });
  }

  save() {
    const { intake, rows } = this;
    this.field.value = rows.length ? JSON.stringify(rows.map(posted)) : "";
    this.forget();
    try {
      if (rows.length) sessionStorage.setItem(this.shelf, JSON.stringify(rows));
    } catch {
      intake.say("Cette liste est trop longue pour survivre à un rechargement : valide-la d’abord.");
    }
    this.field.toggleAttribute("data-dirty", rows.length > 0);
    const cards = rows.reduce((sum, row) => sum + (row.card ? row.quantity : 0), 0);
    const waiting = rows.filter((row) => !row.card).length;
    intake.part("total").textContent = `${count(cards, "carte")} choisie${cards > 1 ? "s" : ""}`;
    intake.part("left").textContent = `${count(waiting, "ligne")} à vérifier`;
    for (const [name, test] of [["keep-all", isUnknown], ["accept-all", isSure]]) {
      const button = intake.querySelector(`[data-do=${name}]`);
      const concerned = rows.filter(test).length;
      button.hidden = !concerned;
      button.lastElementChild.textContent = concerned.toLocaleString("fr");
    }
    intake.querySelector("[data-do=restore]").hidden = !this.emptied;
    if (!rows.length) intake.part("notes").replaceChildren();
    if (!waiting) intake.querySelector(":scope > .field > field-error")?.remove();
    intake.dispatchEvent(new CustomEvent("intake:changed", { bubbles: true, detail: { cards, waiting } }));
  }

  choose(row) {
    this.chosen.page = 0;
    this.change(() => {
      if (this.single) this.rows = [{ ...row, quantity: 1 }];
      else if (this.fixing) Object.assign(this.fixing, { ...row, quantity: row.quantity > 1 ? row.quantity : this.fixing.quantity });
      else this.rows.unshift(row);
    });
    this.chosen.list.scrollTop = 0;
    this.intake.say(row.card ? `Ajouté\u00a0: ${row.card.name}.` : `${isUnknown(row) ? "Introuvable" : "À vérifier"}\u00a0: ${row.name}.`);
  }

  addAll(rows, notes) {
    this.change(() => (this.rows = rows.concat(this.rows)));
    const items = notes.map((textContent) => Object.assign(document.createElement("p"), { textContent }));
    this.intake.part("notes").replaceChildren(...items);
  }

  fix(row) {
    this.fixing = row;
    this.intake.part("fixing").hidden = !row;
    if (!row) return;
    this.intake.part("fixing").querySelector("b").textContent = row.text;
    this.intake.search.lookFor(row.name);
  }

  markSent() {
    this.sent = new Map(this.rows.map((row) => [row, row.quantity]));
  }

  // Cards added while the form was on its way stay, for the next one.
  forgetSent() {
    this.emptied = null;
    this.change(() => {
      for (const [row, quantity] of this.sent) row.quantity -= quantity;
      this.rows = this.rows.filter((row) => row.quantity > 0);
    });
    this.sent.clear();
    this.intake.say("");
  }

  drawLine(template, row) {
    const item = stamp(this.intake, template, row.card);
    for (const control of item.querySelectorAll("[aria-label$=':']")) control.ariaLabel += ` ${row.card?.name ?? row.text}`;
    const remove = () => (this.rows = this.rows.filter((other) => other !== row));
    this.bind(item, { remove });
    const input = item.querySelector("input");
    if (!input) return item;
    const set = (quantity) => {
      if (quantity === 0) return this.change(remove);
      if (Number.isInteger(quantity) && quantity > 0) row.quantity = Math.min(quantity, MOST);
      input.value = row.quantity;
      this.save();
    };
    input.value = row.quantity;
    input.addEventListener("change", () => set(input.value.trim() ? Number(input.value) : NaN));
    for (const button of item.querySelectorAll("[data-step]")) {
      button.addEventListener("click", () => set(row.quantity + Number(button.dataset.step)));
    }
    return item;
  }

  drawChosen(row) {
    const item = this.drawLine("line", row);
    const { place, plane, price, hidden } = row.extra ?? {};
    const details = [row.card.detail, row.section && "réserve", place, plane, price && `${price}\u00a0PO`, hidden && "stock caché"];
    item.querySelector("[data-detail]").textContent = details.filter(Boolean).join(" · ");
    const button = item.querySelector("[data-editions]");
    button.disabled = !row.card.id;
    button.addEventListener("click", async () => {
      const choices = item.querySelector("[data-choices]");
      const answer = !choices.children.length && (await this.intake.get("editions", [["printing", row.card.id]]));
      this.offer(choices, row, answer?.cards ?? []);
    });
    return item;
  }

  drawWaiting(row) {
    const item = this.drawLine("doubt", row);
    item.querySelector("[data-name]").textContent = row.text;
    item.querySelector("[data-detail]").textContent = row.problem || (isUnknown(row) ? "Carte inconnue" : "Quelle carte est-ce\u00a0?");
    this.offer(item.querySelector("[data-choices]"), row, row.candidates ?? []);
    item.prepend(this.intake.camera.shots.strip(row));
    item.querySelector("[data-do=keep]").hidden = !row.name;
    this.bind(item, { keep: () => keep(row), fix: () => this.fix(row) });
    return item;
  }

  offer(place, row, cards) {
    const buttons = cards.map((card) => {
      const button = stamp(this.intake, "candidate", card);
      button.addEventListener("click", () => this.change(() => (row.card = card.card ?? card)));
      return button;
    });
    place.replaceChildren(...buttons);
  }
}
