// The search field: a combobox that never loses focus and never makes a fast typist wait.

import { stamp } from "./rows.js";

const PAUSE_MS = 80;
const CANDIDATES = 5;

export class Search {
  constructor(intake) {
    Object.assign(this, { intake, field: intake.part("query"), list: intake.part("results") });
    for (const source of [this.field, intake.part("filters")]) {
      source.addEventListener("input", () => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.refresh(), PAUSE_MS);
      });
    }
    this.field.addEventListener("keydown", (event) => this.onKey(event));
    this.field.addEventListener("paste", (event) => this.onPaste(event));
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    this.list.addEventListener("click", ({ target }) => {
      const option = target.closest("[role=option]");
      if (option) this.take([...this.list.children].indexOf(option), this.shown);
    });
  }

  question() {
    return [["q", this.field.value.trim()], ...this.intake.values("filters")];
  }

  async refresh() {
    const question = this.question();
    const filters = question.length - 1;
    this.intake.part("filtered").textContent = filters || "";
    if (!question[0][1] && !filters) return this.show(null);
    const answer = await this.intake.get("search", question);
    if (String(question) === String(this.question())) this.show(answer && { ...answer, question });
  }

  show(answer) {
    this.shown = answer;
    const options = (answer?.cards ?? []).map((card) => stamp(this.intake, "option", card));
    options.forEach((option, index) => (option.id = `${this.list.id}-${index}`));
    this.list.replaceChildren(...options);
    this.list.hidden = !options.length;
    this.intake.part("nothing").hidden = !answer || options.length > 0;
    const complaint = this.intake.part("complaint");
    complaint.hidden = !(complaint.textContent = answer?.complaint ?? "");
    this.field.setAttribute("aria-expanded", options.length > 0);
    this.highlight(0);
  }

  highlight(index) {
    const options = [...this.list.children];
    this.index = options.length ? (index + options.length) % options.length : 0;
    options.forEach((option, at) => option.setAttribute("aria-selected", at === this.index));
    if (options.length) this.field.setAttribute("aria-activedescendant", options[this.index].id);
    else this.field.removeAttribute("aria-activedescendant");
    if (index) options[this.index]?.scrollIntoView({ block: "nearest" });
  }

  clear() {
    clearTimeout(this.timer);
    this.field.value = "";
    this.show(null);
  }

  lookFor(name) {
    this.field.value = name;
    this.field.focus();
    this.refresh();
  }

  onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      this.highlight(this.index + step);
    } else if (event.key === "Escape" && (this.field.value || this.shown || this.intake.basket.fixing)) {
      event.preventDefault(); // Or the panel would close too.
      this.intake.basket.fix(null);
      this.clear();
    } else if (event.key === "Enter" && !event.isComposing) {
      const current = String(this.shown?.question) === String(this.question());
      if (current || this.field.value.trim()) this.take(current ? this.index : 0, current && this.shown);
    }
  }

  onPaste(event) {
    const text = event.clipboardData.getData("text").trim();
    const box = this.intake.part("text");
    if (!box || !/[\n\r]|,.*,/.test(text)) return;
    event.preventDefault();
    box.value = `${box.value}\n${text}`.trim();
    this.intake.readText();
  }

  take(index, shown) {
    const question = this.question();
    // When browsing by filters alone, the results stay for the next tap.
    if (question[0][1] || this.intake.basket.single) this.clear();
    this.intake.queue(async () => {
      const answer = shown || (await this.intake.get("search", question));
      if (!answer) return void (this.field.value ||= question[0][1]);
      const { cards, name, quantity, guessed } = answer;
      // A mere resemblance that was never on screen is asked about, not taken.
      const card = (shown || !guessed) && cards[index];
      if (card) this.intake.basket.choose({ card, quantity });
      else if (name) this.intake.basket.choose({ text: question[0][1], name, quantity, candidates: cards.slice(0, CANDIDATES) });
    });
  }
}
