"use strict";
// What the served page and the offline file share: single-key shortcuts, and jumps within a page.

const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length);

function stepThroughQueue(step) {
  const entries = shown("a.entry");
  const at = entries.indexOf(document.activeElement);
  const next = entries[at < 0 ? 0 : at + step];
  if (next) next.focus();
  else shown(`a[rel=${step > 0 ? "next" : "prev"}]`)[0]?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
  if (event.key === "Escape") return document.activeElement.blur();
  if (event.target.matches("textarea, select, input[type=search]")) return;
  const key = event.key.toLowerCase();
  const control = shown("[data-key]").find((it) => it.dataset.key === key);
  if (control) {
    event.preventDefault();
    // A key that is held down must not label the next item too.
    if (event.repeat) return;
    if (control.matches("input, textarea")) control.focus();
    else control.click();
  } else if ((key === "j" || key === "k") && shown("a.entry").length) {
    stepThroughQueue(key === "j" ? 1 : -1);
  }
});

document.addEventListener("click", (event) => {
  const jump = event.target.closest("a[href^='#finding-'], a.skip");
  if (!jump) return;
  event.preventDefault();
  document.getElementById(jump.hash.slice(1)).focus();
});
