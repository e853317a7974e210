// What is typed in a <form data-remember> and not sent yet outlives a reload, or a visit to another page.

const key = `unsent:${location.pathname}`;
const ticked = (control) => ["checkbox", "radio"].includes(control.type);
const state = (control) => (ticked(control) ? control.checked : control.value);
const saved = (control) => (ticked(control) ? control.defaultChecked : control.defaultValue);

function remember({ target }) {
  if (!target.form?.matches("[data-remember]")) return;
  const edited = [...target.form.querySelectorAll("input, textarea")].filter((one) => state(one) !== saved(one));
  sessionStorage.setItem(key, JSON.stringify(edited.map((one) => [one.id, saved(one), state(one)])));
}

// A field that has been saved differently since then keeps what was saved.
export function recall() {
  for (const [id, before, typed] of JSON.parse(sessionStorage.getItem(key)) ?? []) {
    const control = document.getElementById(id);
    if (!control || saved(control) !== before) continue;
    control[ticked(control) ? "checked" : "value"] = typed;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

document.addEventListener("input", remember);
document.addEventListener("gesture:done", ({ target }) => target.matches("[data-remember]") && sessionStorage.removeItem(key));
