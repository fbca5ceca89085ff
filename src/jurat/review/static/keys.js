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

function runShortcut(key) {
  const control = shown("[data-key]").find((it) => it.dataset.key === key);
  if (control?.matches("input, textarea")) control.focus();
  else if (control) control.click();
  else if ((key === "j" || key === "k") && shown("a.entry").length) stepThroughQueue(key === "j" ? 1 : -1);
  return Boolean(control);
}

const isShortcut = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) &&
  !event.target.matches("textarea, select, input:not([type=radio])");

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing) return document.activeElement.blur();
  // A key that is held down may run through the queue, but not from item to item.
  if (!isShortcut(event) || (event.repeat && !shown("a.entry").length)) return;
  if (runShortcut(event.key.toLowerCase())) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const jump = event.target.closest("a[href^='#finding-'], a.skip");
  if (!jump) return;
  event.preventDefault();
  document.getElementById(jump.hash.slice(1)).focus();
});
