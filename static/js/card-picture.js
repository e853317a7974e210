// <card-picture src> covers a card's text tile once its picture has arrived, and never otherwise.
// The image lives in a shadow root, where a morph of the page cannot reset it.

customElements.define("card-picture", class extends HTMLElement {
  static observedAttributes = ["src"];

  attributeChangedCallback(_name, before, address) {
    if (address === before) return;
    const image = Object.assign(new Image(), { alt: "", loading: "lazy", referrerPolicy: "no-referrer" });
    Object.assign(image.style, { display: "block", width: "100%", height: "100%", objectFit: "contain", opacity: 0 });
    image.addEventListener("load", () => (image.style.opacity = 1));
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(image);
    if (address) image.src = address;
  }
});
