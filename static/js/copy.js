// <button data-copy="id"> copies that field. The clipboard API needs HTTPS, which a laptop lacks.

import { toast } from "./core/toasts.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  document.getElementById(button.dataset.copy).select();
  toast(document.execCommand("copy") ? "Lien copié." : "Le lien est sélectionné, tu peux le copier.");
});
