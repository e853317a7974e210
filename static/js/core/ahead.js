// A tap on PV shows its result at once. The server's figure replaces it when the last tap is answered.

export function addLife(figure, delta) {
  const now = Number(figure.textContent);
  figure.textContent = Math.max(0, Math.min(now + Number(delta), Math.max(now, figure.dataset.life || Infinity)));
}

export function showAhead(form, submitter) {
  const figure = form.querySelector("[data-life]");
  if (!figure || submitter?.name !== "delta") return () => {};
  addLife(figure, submitter.value);
  figure.dataset.ahead = Number(figure.dataset.ahead ?? 0) + 1;
  return () => {
    figure.dataset.ahead -= 1;
    if (figure.dataset.ahead > 0) return;
    delete figure.dataset.ahead;
    figure.savedAt = performance.now();
    return true;
  };
}
