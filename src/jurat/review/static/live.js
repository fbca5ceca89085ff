// The served page: following a source that is still being read, and the queue's filters.

async function followProgress(banner) {
  const progress = await (await fetch(banner.dataset.progress)).json();
  banner.querySelector("span").textContent = progress.items.toLocaleString("en");
  const inUse = document.querySelector("form.label, .filters:focus-within");
  if (progress.loading) setTimeout(followProgress, 300, banner);
  else if (inUse) banner.querySelector("strong").textContent = "Reading has ended: refresh for the whole page.";
  else location.reload();
}

document.querySelectorAll("#loading").forEach(followProgress);

// A choice made with the pointer applies at once. With the keyboard, arrows only browse, and Enter applies.
for (const filters of document.querySelectorAll(".filters")) {
  let byKeyboard = false;
  filters.addEventListener("pointerdown", () => (byKeyboard = false));
  filters.addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (event.key === "Enter" && event.target.matches("select")) setTimeout(() => filters.requestSubmit());
  });
  filters.addEventListener("change", ({ target }) => target.matches("select") && !byKeyboard && filters.requestSubmit());
}

// The browser's own Back returns to the item that was opened, too.
for (const entry of document.querySelectorAll("a.entry")) {
  entry.addEventListener("click", () => {
    const here = new URL(location);
    here.searchParams.set("at", entry.pathname.split("/").pop());
    history.replaceState(null, "", here);
  });
}
// A page that the browser kept would show labels as they were, and views that a drawn item has closed.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
