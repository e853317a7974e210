// What is typed in a <form data-remember> and not sent yet outlives a reload, or a visit to another page.

const key = (form) => `unsent:${location.pathname}#${form.id}`;
const ticked = (control) => ["checkbox", "radio"].includes(control.type);
const state = (control) => (ticked(control) ? control.checked : control.value);
const saved = (control) => (ticked(control) ? control.defaultChecked : control.defaultValue);

function remember({ target }) {
  if (!target.form?.matches("[data-remember]")) return;
  const edited = [...target.form.querySelectorAll("input, textarea")].filter((one) => state(one) !== saved(one));
  sessionStorage.setItem(key(target.form), JSON.stringify(edited.map((one) => [one.id, saved(one), state(one)])));
}

// A field that has been saved differently since then keeps what was saved.
export function recall() {
  const forms = [...document.querySelectorAll("[data-remember]")];
  for (const [id, before, typed] of forms.flatMap((form) => JSON.parse(sessionStorage.getItem(key(form))) ?? [])) {
    const control = document.getElementById(id);
    if (!control || saved(control) !== before) continue;
    control[ticked(control) ? "checked" : "value"] = typed;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

document.addEventListener("input", remember);
document.addEventListener("gesture:done", ({ target }) => target.matches("[data-remember]") && sessionStorage.removeItem(key(target)));
