// A picture fills the screen on a tap, and comes closer on another. On a place's, the MJ's tap sets a pin.

export function zoom(link) {
  const dialog = Object.assign(document.createElement("dialog"), { id: "zoom", ariaLabel: "Image agrandie" });
  const image = Object.assign(new Image(), { src: link.href, alt: link.querySelector("img")?.alt ?? "" });
  const close = Object.assign(document.createElement("button"), { className: "btn", textContent: "Fermer" });
  image.addEventListener("click", ({ offsetX, offsetY }) => {
    const [x, y] = [offsetX / image.width, offsetY / image.height];
    dialog.classList.toggle("closer");
    dialog.scrollTo(x * image.width - innerWidth / 2, y * image.height - innerHeight / 2);
  });
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.append(close, image);
  document.body.append(dialog);
  dialog.showModal();
}

export function pin(map, { clientX, clientY }) {
  const [form, box] = [document.getElementById("pin-form"), map.getBoundingClientRect()];
  form.elements.pin_x.value = Math.round((100 * (clientX - box.left)) / box.width);
  form.elements.pin_y.value = Math.round((100 * (clientY - box.top)) / box.height);
  form.requestSubmit();
}
