// A [data-pages] box shows one of its columns at a time, each for as long as it takes to read, and writes
// « 2 / 3 » in the element that it names. It goes back to its first page only when its own text changes.
// Its [data-if-room] part is left out rather than make it turn pages.

const LEAST_MS = 8000;
const MS_A_LETTER = 80; // About 130 words a minute: reading aloud, with time to look up.
const books = new Map(); // By the id of their box.

const pagesOf = (box) => Math.max(1, Math.round(box.scrollWidth / box.clientWidth) || 1);

function lettersInView(box) {
  const { left, right } = box.getBoundingClientRect();
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const width = (lines) => lines.reduce((sum, line) => sum + line.width, 0);
  let letters = 0;
  while (texts.nextNode()) {
    range.selectNodeContents(texts.currentNode);
    const lines = [...range.getClientRects()];
    const shown = lines.filter((line) => line.left > left - 1 && line.left < right - 1);
    letters += (texts.currentNode.data.trim().length * width(shown)) / (width(lines) || 1);
  }
  return letters;
}

function show(id) {
  const box = document.getElementById(id);
  const book = books.get(id);
  const folio = document.getElementById(box.dataset.pages);
  folio.textContent = ""; // Its line would take room from a text that now fits.
  for (const extra of box.querySelectorAll("[data-if-room]")) {
    extra.hidden = false;
    extra.hidden = pagesOf(box) > 1;
  }
  if (pagesOf(box) > 1) folio.textContent = "…";
  const pages = pagesOf(box);
  book.page %= pages;
  box.scrollLeft = book.page * box.getBoundingClientRect().width;
  clearTimeout(book.timer);
  if (pages === 1) return void (book.since = null);
  folio.textContent = `${book.page + 1} / ${pages}`;
  // Timed anew, since a picture or a fight may have changed what this page holds.
  book.since ??= Date.now();
  const due = book.since + Math.max(LEAST_MS, lettersInView(box) * MS_A_LETTER);
  book.timer = setTimeout(turn, due - Date.now(), id, 1);
}

function turn(id, by) {
  const book = books.get(id);
  book.since = null;
  book.page += pagesOf(document.getElementById(id)) + by;
  show(id);
}

function update() {
  for (const [id, book] of books) {
    if (document.getElementById(id)?.textContent === book.text) continue;
    clearTimeout(book.timer);
    books.delete(id);
  }
  for (const { id, textContent } of document.querySelectorAll("[data-pages]")) {
    if (!books.has(id)) books.set(id, { text: textContent, page: 0 });
    show(id);
  }
}

document.addEventListener("keydown", ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && books.has("story-pages")) turn("story-pages", by);
});

document.addEventListener("live:morphed", update);
document.addEventListener("load", update, true); // A picture, which pushes the text along.
document.fonts.addEventListener("loadingdone", update);
addEventListener("resize", update);
update();
