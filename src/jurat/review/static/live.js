// The served page: saving labels, and following a source that is still being read.

function startLabelling(form) {
  const status = form.querySelector(".status");
  const note = form.querySelector("textarea");
  const groups = [...form.querySelectorAll("[role=radiogroup]")];
  let savedNote = note.value;
  let noteTimer;
  // Saves go one after another, so that the last change is the one that stays.
  let saving = Promise.resolve();
  let pending = 0;
  let lastSaved = null;

  function show(label) {
    for (const button of form.querySelectorAll(".verdicts button")) {
      button.setAttribute("aria-pressed", button.value === label.verdict);
    }
    for (const group of groups) {
      const score = String(label.scores[group.dataset.dimension] ?? "");
      for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === score;
    }
    form.querySelector(".sampled")?.toggleAttribute("hidden", !label.sampled);
    form.querySelector(".withdraw")?.toggleAttribute("hidden", !label.verdict);
  }

  async function send(change) {
    const request = { method: "POST", body: JSON.stringify(change), keepalive: true };
    const response = await fetch(form.dataset.save, request).catch(() => null);
    if (!response) throw new Error("The server does not answer. Is `jurat review` still running?");
    if (response.status === 403) throw new Error(await response.text());
    const label = await response.json();
    if (!response.ok) throw new Error(label.error);
    return label;
  }

  function save(change) {
    pending += 1;
    status.textContent = "Saving…";
    saving = saving.then(async () => {
      try {
        lastSaved = await send(change);
        if ("note" in change) savedNote = change.note;
        if (pending > 1) return;
        show(lastSaved);
        status.textContent = "Saved.";
        status.classList.remove("failed");
        if (lastSaved.verdict && form.dataset.reveal) location.replace(form.dataset.reveal);
      } catch (error) {
        status.textContent = `Not saved. ${error.message}`;
        status.classList.add("failed");
        status.scrollIntoView({ block: "nearest" });
        if (lastSaved) show(lastSaved);
        else for (const radio of form.querySelectorAll("input")) radio.checked = radio.defaultChecked;
      } finally {
        pending -= 1;
      }
    });
  }

  function saveNote() {
    clearTimeout(noteTimer);
    if (note.value !== savedNote) save({ note: note.value });
  }

  form.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    // A shortcut can press it while it is out of sight.
    button.scrollIntoView({ block: "nearest" });
    save({ dimension: "verdict", value: button.value });
  });
  form.addEventListener("change", ({ target }) => {
    if (target === note) saveNote();
    else save({ dimension: target.name, value: target.value });
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  note.addEventListener("input", () => {
    clearTimeout(noteTimer);
    noteTimer = setTimeout(saveNote, 400);
  });
  window.addEventListener("pagehide", () => {
    if (note.value !== savedNote) send({ note: note.value });
  });

  // Moving on waits for the saves, so that one that fails is seen.
  document.addEventListener("click", (event) => {
    const way = event.target.closest("a[href^='/'], form[method=post] button");
    if (!way || !pending || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    saving.then(() => status.classList.contains("failed") || way.click());
  });

  const focusGroup = (group) => (group?.querySelector(":checked") ?? group?.querySelector("input"))?.focus();
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === note) return;
    const group = event.target.closest("[role=radiogroup]");
    if (event.key === "s") focusGroup(groups[0]);
    else if (group && /^[0-5]$/.test(event.key) && !event.repeat) {
      group.querySelectorAll("input")[Number(event.key)].click();
      focusGroup(groups[groups.indexOf(group) + 1] ?? group);
    }
  });
}

async function followProgress(banner) {
  const progress = await (await fetch(banner.dataset.progress)).json();
  banner.querySelector("span").textContent = progress.items.toLocaleString("en");
  const inUse = document.querySelector("form.label, .filters:focus-within");
  if (progress.loading) setTimeout(followProgress, 300, banner);
  else if (inUse) banner.querySelector("strong").textContent = "Reading has ended: refresh for the whole page.";
  else location.reload();
}

document.querySelectorAll("form.label").forEach(startLabelling);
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
