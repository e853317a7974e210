// Shows the server's messages beside the fields they name. The form is never redrawn, so nothing typed is lost.

export function clearErrors(form) {
  for (const error of form.querySelectorAll("field-error")) error.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
}

export function showErrors(form, errors) {
  let first;
  for (const [name, messages] of Object.entries(errors)) {
    const control = name && form.querySelector(`[name="${CSS.escape(name)}"]`);
    const error = document.createElement("field-error");
    error.setAttribute("role", "alert");
    error.textContent = messages.join(" ");
    const field = control && control.closest(".field");
    if (field) field.append(error);
    else form.prepend(error);
    if (control) control.setAttribute("aria-invalid", "true");
    for (let box = error.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
    first ??= { error, control };
  }
  if (first?.control) first.control.focus({ preventScroll: true });
  first?.error.scrollIntoView({ block: "nearest" });
}
