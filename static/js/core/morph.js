// Brings a region up to date in place, sparing whatever the person is doing in it.

function markEdited({ target }) {
  if (!target.matches("input, textarea, select")) return;
  const group = target.type === "radio" && target.form?.elements[target.name];
  for (const control of group instanceof RadioNodeList ? group : [target]) control.dataset.dirty = "";
}
document.addEventListener("input", markEdited, true);

function isEdited(control) {
  if (control.matches("select")) {
    const drawn = [...control.options].findIndex((option) => option.defaultSelected);
    return !control.multiple && control.selectedIndex > -1 && control.selectedIndex !== Math.max(drawn, 0);
  }
  if (control.matches("[type=checkbox], [type=radio]")) return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}

// On a slow phone, typing may start before this script does.
for (const target of document.querySelectorAll("input, textarea, select")) if (isEdited(target)) markEdited({ target });

export function forgetEdits(form) {
  for (const control of form.elements) delete control.dataset.dirty;
}

// `askedAt` is when this version of the region was asked for.
export function morph(current, fresh, askedAt) {
  const changed = [];
  const typing = document.activeElement?.matches("[data-prose]") && document.activeElement;
  const caret = typing && [typing.selectionStart, typing.selectionEnd];
  Idiomorph.morph(current, fresh, {
    callbacks: {
      beforeNodeMorphed(old, next) {
        if (!(old instanceof Element)) return true;
        const same = old.id === next.id && old.getAttribute("name") === next.getAttribute("name");
        if (same && (old.matches("[data-keep], [data-dirty], [data-ahead]") || old.savedAt > askedAt)) return false;
        if (old.matches("[data-flash]") && old.textContent !== next.textContent) changed.push(old);
        return true;
      },
      beforeNodeRemoved: (node) => !node.matches?.("field-error, .completions") && !node.querySelector?.("[data-prose][data-dirty]"),
      beforeAttributeUpdated: (name, element) => !(name === "open" && element.matches("details, dialog")),
    },
  });
  if (typing === document.activeElement && typing.selectionStart !== caret[0]) typing.setSelectionRange(...caret);
  htmx.process(current);
  for (const element of changed) {
    element.classList.remove("flash");
    void element.offsetWidth; // Restarts the animation.
    element.classList.add("flash");
  }
  current.dispatchEvent(new CustomEvent("live:morphed", { bubbles: true }));
}
