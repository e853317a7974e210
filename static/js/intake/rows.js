// Drawing shared by the search results and the chosen cards.

export const count = (n, word) => `${n.toLocaleString("fr")}\u00a0${word}${n > 1 ? "s" : ""}`;

// A copy of one of the widget's <template>s, showing a card if there is one.
export function stamp(intake, name, card) {
  const element = intake.part(name).content.firstElementChild.cloneNode(true);
  if (card) {
    element.classList.add(...card.tint.split(" "));
    element.querySelector("[data-name]").textContent = card.name;
    element.querySelector("[data-detail]").textContent = card.detail;
    element.querySelector("[data-cost]").innerHTML = card.cost; // Pips, escaped by the server.
  }
  return element;
}

// Shows one page of rows in a section that has a list and a pager.
export class Pages {
  page = 0;

  constructor(section, size, draw) {
    Object.assign(this, { section, size, draw, list: section.querySelector("ul") });
    section.addEventListener("click", ({ target }) => {
      const step = Number(target.closest("[data-turn]")?.dataset.turn);
      if (!step) return;
      this.page += step;
      this.show(this.rows);
      this.list.scrollTop = 0;
    });
  }

  show(rows) {
    const pages = Math.ceil(rows.length / this.size);
    this.rows = rows;
    this.page = pages ? (this.page + pages) % pages : 0;
    this.section.hidden = !pages;
    this.section.querySelector("[data-pager]").hidden = pages < 2;
    this.section.querySelector("[data-page]").textContent = `Page ${this.page + 1} sur ${pages}`;
    this.list.replaceChildren(...rows.slice(this.page * this.size, (this.page + 1) * this.size).map(this.draw));
  }
}
