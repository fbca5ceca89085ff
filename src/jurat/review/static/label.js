// The label form: saving each change, and telling a shortcut from the first letter of a note.

function startSaving(form) {
  // A dimension named "dataset" would hide `form.dataset`.
  const data = (name) => form.getAttribute(`data-${name}`);
  const status = form.querySelector(".status");
  const note = form.querySelector("textarea");
  const scores = [...form.querySelectorAll(".scores input")];
  // The label as this tab shows it. Each change says what it replaces, and the server refuses if that has moved on.
  let state = JSON.parse(data("state"));
  const seen = { note: state.note, values: {} };
  let sentNote = note.value;
  let noteTimer;
  // Saves go one after another, so that the last change is the one that stays.
  let saving = Promise.resolve();
  let pending = 0;
  let failedSoFar = 0;
  // The notice of each change that was not saved, by what it changes. It stays until that is saved or given up.
  const failures = new Map();
  const folded = (name) => scores.find((it) => it.name === name)?.dataset.dimension ?? name;
  const noteIsUnsaved = () => note.value !== sentNote || failures.has("note");

  function show() {
    seen.values = { ...state.values };
    for (const button of form.querySelectorAll(".verdicts button")) {
      button.setAttribute("aria-pressed", button.value === state.values[button.name]);
    }
    for (const button of form.querySelectorAll(".withdraw")) button.hidden = !state.values[button.name];
    for (const input of scores) {
      const value = state.values[input.dataset.dimension] ?? "";
      if (input.type === "radio") input.checked = input.value.toLowerCase() === value;
      else if (input.value === input.defaultValue) input.value = input.defaultValue = value;
    }
    if (!noteIsUnsaved() && seen.note !== state.note) note.value = sentNote = seen.note = state.note;
    form.querySelector(".settle")?.toggleAttribute("hidden", !state.can_settle);
    // Both were rendered and escaped by jurat.
    form.querySelector(".after").innerHTML = state.after;
    form.querySelector(".last span").innerHTML = state.last?.words ?? "";
    form.querySelector(".last").hidden = !state.last;
  }

  function showStatus(text) {
    status.textContent = failures.size ? "Not saved." : text;
    status.classList.toggle("failed", failures.size > 0);
    form.querySelector(".unsaved").replaceChildren(...failures.values());
    if (state.verdict && data("reveal") && !pending && !failures.size) location.replace(data("reveal"));
  }

  function noteFailure(field, change, { message, conflict }) {
    const notice = document.createElement("p");
    const what = { note: "Your note", undo: "The undo" }[field] ?? `${change.dimension.replaceAll("_", " ")}: ${change.value || "none"}`;
    notice.textContent = `${what[0].toUpperCase()}${what.slice(1)} was not saved. ${message}`;
    const offer = (text, onclick) =>
      notice.append(Object.assign(document.createElement("button"), { type: "button", className: "plain", textContent: text, onclick }));
    if (field !== "undo") {
      offer(conflict ? "Replace it with mine" : "Try again", () => {
        if (conflict && field === "note") seen.note = state.note;
        save(field === "note" ? { note: (sentNote = note.value) } : change);
      });
    }
    offer(conflict ? "Keep it" : "Give up", () => {
      failures.delete(field);
      if (field === "note") note.value = sentNote = seen.note = state.note;
      showStatus("Each change is saved at once.");
    });
    failures.set(field, notice);
    failedSoFar += 1;
  }

  async function send(change) {
    if ("note" in change) change = { ...change, was: seen.note };
    else if ("undo" in change) change = { undo: state.last?.id ?? "" };
    else change = { ...change, was: seen.values[folded(change.dimension)] ?? "" };
    const request = { method: "POST", body: JSON.stringify({ ...change, digest: state.digest }), keepalive: true };
    const response = await fetch(data("save"), request).catch(() => null);
    if (!response) throw new Error("The server does not answer. Is `jurat review` still running?");
    if (response.status === 403) throw new Error(await response.text());
    const reply = await response.json();
    if (response.ok || reply.label) state = reply.label ?? reply;
    if (!response.ok) throw Object.assign(new Error(reply.error), { conflict: response.status === 409 });
  }

  function save(change) {
    const field = "note" in change ? "note" : "undo" in change ? "undo" : `score ${change.dimension}`;
    pending += 1;
    showStatus("Saving…");
    saving = saving.then(async () => {
      try {
        await send(change);
        failures.delete(field);
        if (field === "note") seen.note = state.note;
        else if (field !== "undo") seen.values[folded(change.dimension)] = state.values[folded(change.dimension)];
      } catch (error) {
        noteFailure(field, change, error);
        status.scrollIntoView({ block: "nearest" });
      }
      if (--pending) return;
      show();
      showStatus(field === "undo" ? "Undone." : "Saved.");
    });
  }

  function saveNote() {
    clearTimeout(noteTimer);
    if (note.value !== sentNote) save({ note: (sentNote = note.value) });
    else if (!pending && status.textContent === "Saving…") showStatus("Saved.");
  }

  form.addEventListener("click", (event) => {
    const button = event.target.closest("button:is([name], .undo)");
    if (!button) return;
    // A shortcut can press it while it is out of sight.
    button.scrollIntoView({ block: "nearest" });
    save(button.name ? { dimension: button.name, value: button.value } : { undo: "" });
  });
  form.addEventListener("change", ({ target }) => {
    if (target === note) return saveNote();
    if (target.type === "text") target.defaultValue = target.value;
    save({ dimension: target.name, value: target.value });
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  note.addEventListener("input", () => {
    if (note.value !== sentNote) showStatus("Saving…");
    clearTimeout(noteTimer);
    noteTimer = setTimeout(saveNote, 400);
  });
  note.addEventListener("blur", saveNote);
  window.addEventListener("pagehide", () => note.value !== sentNote && send({ note: note.value }));
  window.addEventListener("beforeunload", (event) => failures.size && event.preventDefault());

  // Moving on waits for the saves, so that one that fails is seen.
  document.addEventListener("click", (event) => {
    const way = event.target.closest("a[href^='/'], form[method=post] button");
    if (!way || !pending || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const failedBefore = failedSoFar;
    saving.then(() => failedSoFar > failedBefore || way.click());
  });
  show();
}

// Keys wait for a short pause. Those that spell a command are then run, and any others are the start of a note.
function startShortcuts(form) {
  const PAUSE_MS = 350;
  const note = form.querySelector("textarea");
  const groups = [...form.querySelectorAll(".score")];
  const verdict = `[${[...form.querySelectorAll(".verdicts [data-key]")].map((it) => it.dataset.key).join("")}]`;
  const command = new RegExp(`^(?:[oqbu]|${verdict}?s?\\d*${verdict}?[jkn]?)$`, "i");
  // No word begins so, which spares these the wait.
  const certain = /s\d|.[jk]$|^(?!an$).*n$/i;
  let keys = "";
  let done = 0;
  let timer;

  const focusGroup = (group) => (group?.querySelector(":checked") ?? group?.querySelector("input"))?.focus();
  const nextGroup = (group) => groups[groups.indexOf(group) + 1] ?? group;

  function run(typed) {
    const key = typed.toLowerCase();
    const group = document.activeElement.closest("[role=radiogroup]");
    if (key === "s") focusGroup(groups[0]);
    else if (!/\d/.test(key)) runShortcut(key);
    else if (group?.querySelectorAll("input")[key]) {
      group.querySelectorAll("input")[key].click();
      focusGroup(nextGroup(group));
    } else if (document.activeElement.matches(".score > input")) document.execCommand("insertText", false, key);
  }

  function finish() {
    clearTimeout(timer);
    const waiting = keys.slice(done);
    [keys, done] = ["", 0];
    [...waiting].forEach(run);
  }

  function startNote(text) {
    [keys, done] = ["", 0];
    finish();
    note.focus();
    note.setRangeText(/\S$/.test(note.value) ? ` ${text}` : text, note.value.length, note.value.length, "end");
    note.dispatchEvent(new Event("input"));
  }

  function type(event) {
    // With Caps Lock a letter is still a shortcut. With Shift it begins a sentence.
    const sentence = event.shiftKey && !/\d/.test(event.key);
    const strayDigit = /\d/.test(event.key) && !/s/i.test(keys) && !event.target.matches("[type=radio]");
    keys += event.key;
    if (sentence || strayDigit || !command.test(keys)) return startNote(keys.slice(done));
    clearTimeout(timer);
    timer = setTimeout(finish, PAUSE_MS);
    if (!certain.test(keys)) return;
    if (/[jkn]$/i.test(keys)) return finish();
    [...keys.slice(done)].forEach(run);
    done = keys.length;
  }

  // In a group of scores the arrows only move. Space or Enter chooses.
  function browse(event, radio) {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const radios = [...radio.closest("[role=radiogroup]").querySelectorAll("input")];
    if (step) radios[radios.indexOf(radio) + step]?.focus();
    else if (event.key === "Enter") radio.click();
    else return;
    event.preventDefault();
  }

  window.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Enter" && event.target.matches(".score > input")) {
        event.preventDefault();
        event.target.blur();
        return focusGroup(groups[groups.indexOf(event.target.parentElement) + 1]);
      }
      if (!isShortcut(event) || event.key === "Shift") return;
      if (event.key.length === 1 && (event.key !== " " || keys.length > done)) {
        event.preventDefault();
        if (!event.repeat) type(event);
      } else if (event.key === "Backspace") {
        keys = keys.slice(0, Math.max(done, keys.length - 1));
      } else {
        finish();
        if (document.activeElement.matches("[type=radio]")) browse(event, document.activeElement);
      }
    },
    true,
  );
  window.addEventListener("pointerdown", finish, true);
}

for (const form of document.querySelectorAll("form.label")) {
  startSaving(form);
  startShortcuts(form);
}
