// A tap on PV shows its result at once. The server's figure replaces it when the last tap is answered.

export function showAhead(form, submitter) {
  const figure = form.querySelector("[data-life]");
  if (!figure || submitter?.name !== "delta") return () => {};
  const now = Number(figure.textContent);
  figure.textContent = Math.max(0, Math.min(now + Number(submitter.value), Math.max(now, figure.dataset.life || Infinity)));
  figure.dataset.ahead = Number(figure.dataset.ahead ?? 0) + 1;
  return () => {
    figure.dataset.ahead -= 1;
    if (figure.dataset.ahead > 0) return;
    delete figure.dataset.ahead;
    figure.savedAt = performance.now();
    return true;
  };
}
