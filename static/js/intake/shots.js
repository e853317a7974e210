// The photos that were read, each title outlined after what has become of its line.

import { stamp } from "./rows.js";

const UNREAD = "Titre non lu";

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const image = (shot, more = {}) => svg("image", { href: shot.url, width: shot.size[0], height: shot.size[1], ...more });

// A row's `marks` say where its copies were seen: "photo id/strip/copies".
const markOf = (row, shot, index) => row.marks?.find((mark) => mark.startsWith(`${shot.id}/${index}/`));
const copies = (mark) => Number(mark.split("/")[2]);

export class Shots {
  constructor(intake, all) {
    Object.assign(this, { intake, all, basket: intake.basket, section: intake.part("shot") });
    this.view = this.section.querySelector(".intake-view");
    this.current = this.shown.at(-1);
    this.section.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-shot]");
      if (button) this[button.dataset.shot](button);
      if (target.dataset.strip) this.question(Number(target.dataset.strip));
    });
    intake.addEventListener("intake:changed", () => this.draw());
  }

  get shown() {
    return this.all.filter((shot) => shot.strips);
  }

  add({ rows, notes, summary, ...shot }) {
    this.all.push(shot);
    if (!rows) return;
    this.current = shot;
    const marked = rows.map((row, index) => ({ ...row, marks: [`${shot.id}/${index}/${row.quantity}`] }));
    if (!this.basket.single) this.basket.addAll(marked, notes);
    else if (marked.length === 1) this.basket.choose(marked[0]);
    else {
      const candidates = marked.flatMap((row) => row.card ?? row.candidates);
      this.basket.choose({ text: "Plusieurs cartes sur la photo", name: "", candidates });
    }
    this.intake.say(summary);
  }

  // Their ids stay, so that they are not collected again.
  hide(ids) {
    this.all = this.all.map((shot) => (ids.includes(shot.id) ? { id: shot.id } : shot));
    this.current = this.shown.at(-1);
    this.draw();
  }

  strip(row) {
    const [id, index] = row.marks?.[0]?.split("/") ?? [];
    const shot = this.shown.find((one) => one.id === id);
    if (!shot) return "";
    const [x, y, length, height, angle] = shot.strips[index];
    const [width, left] = [Math.max(length + height, 12 * height), -length / 2 - height / 2];
    const frame = { class: "intake-strip", viewBox: [left, -0.8 * height, width, 1.6 * height], role: "img", "aria-label": "Sur la photo" };
    return svg("svg", frame, image(shot, { transform: `rotate(${-angle}) translate(${-x} ${-y})` }));
  }

  draw() {
    const { current: shot, shown } = this;
    this.section.hidden = !shot;
    if (!shot) return this.view.replaceChildren();
    const outlines = shot.strips.map(([x, y, length, height, angle], index) => {
      const row = this.basket.rows.find((one) => markOf(one, shot, index));
      const state = row?.card ? "sure" : row?.candidates?.length ? "doubt" : "unread";
      const box = { x: -length / 2, y: -height * 0.6, width: length, height: height * 1.2, transform: `translate(${x} ${y}) rotate(${angle})` };
      return svg("rect", { ...box, class: state, "data-strip": index }, svg("title", {}, row?.card?.name ?? row?.text ?? UNREAD));
    });
    if (this.view.dataset.shown !== shot.id || !this.view.firstChild) {
      this.view.dataset.shown = shot.id;
      this.view.replaceChildren(svg("svg", { viewBox: [0, 0, ...shot.size] }, image(shot), svg("g", {})));
    }
    this.view.querySelector("g").replaceChildren(...outlines);
    const turn = this.section.querySelector("[data-shot=turn]");
    turn.hidden = shown.length < 2;
    turn.textContent = `Photo ${shown.indexOf(shot) + 1} sur ${shown.length}`;
    this.drawBasics();
  }

  drawBasics() {
    const place = this.section.querySelector(".intake-basics");
    (this.intake.camera.link?.cards ?? []).forEach((card, at) => {
      const rows = () => this.basket.rows.filter((row) => row.card?.name === card.name);
      if (!place.children[at]) {
        place.append(stamp(this.intake, "basic"));
        place.lastChild.querySelector("small").textContent = card.name;
        for (const button of place.lastChild.querySelectorAll("button")) {
          button.ariaLabel += ` ${card.name}`;
          button.addEventListener("click", () => this.basket.step(rows()[0] ?? { card, quantity: 0 }, Number(button.dataset.step)));
        }
      }
      place.children[at].querySelector("b").textContent = rows().reduce((sum, row) => sum + row.quantity, 0);
    });
  }

  // The title becomes a doubt of its own, at the top of the list.
  question(index) {
    const row = this.basket.rows.find((one) => markOf(one, this.current, index));
    const mark = row ? markOf(row, this.current, index) : `${this.current.id}/${index}/1`;
    const { card, name = card?.name ?? "", text = name || UNREAD, candidates = card ? [card] : [] } = row ?? {};
    const quantity = Math.min(copies(mark), row?.quantity ?? 1);
    const offered = card?.id && !candidates.some((other) => other.id === card.id) ? [card, ...candidates] : candidates.filter((other) => other.id);
    if (row) this.unmark(row, mark);
    this.basket.waiting.page = 0;
    this.basket.change(() => this.basket.rows.unshift({ name, text, quantity, candidates: offered, marks: [mark] }));
    this.intake.part("waiting").scrollIntoView({ block: "nearest" });
  }

  unmark(row, mark) {
    row.marks = row.marks.filter((other) => other !== mark);
    row.quantity -= copies(mark);
    if (row.quantity < 1) this.basket.rows = this.basket.rows.filter((other) => other !== row);
  }

  zoom(button) {
    button.ariaPressed = this.view.classList.toggle("zoomed");
  }

  turn() {
    this.current = this.shown[(this.shown.indexOf(this.current) + 1) % this.shown.length];
    this.draw();
  }

  drop() {
    const { id } = this.current;
    this.basket.change(() => {
      for (const row of this.basket.rows) {
        for (const mark of row.marks ?? []) if (mark.startsWith(id)) this.unmark(row, mark);
      }
    });
    this.intake.say("Photo retirée, avec ses cartes.");
    this.intake.camera.forget([id]);
  }
}
