// The offline file: the address after # names the view. All HTML here was rendered and escaped by jurat.

const indexElement = document.getElementById("index");
const pageSize = Number(indexElement.dataset.pageSize);
const packSize = Number(indexElement.dataset.packSize);
const queue = document.getElementById("queue");
const filters = queue.querySelector(".filters");
const figure = (number) => number.toLocaleString("en");

function unpack(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

let unpackedIndex;
const index = () =>
  (unpackedIndex ??= unpack(indexElement).then((rows) => rows.map(([key, tags, text, html]) => ({ key, tags, text, html }))));
let query = new URLSearchParams();
let lastOpened;

// As rows.searchable does to each item's text.
const searchable = (text) => text.normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replaceAll("_", " ");

function select(rows) {
  const words = searchable(query.get("q") ?? "").split(/\s+/);
  const wanted = [...query].filter(([name]) => name !== "q" && name !== "page").map((pair) => pair.join("="));
  return rows.filter((row) => wanted.every((tag) => row.tags.includes(tag)) && words.every((it) => row.text.includes(it)));
}

function pageAddress(page) {
  const paged = new URLSearchParams(query);
  paged.set("page", page);
  return `#queue?${paged}`;
}

function point(link, address) {
  link.hidden = !address;
  link.href = address || "#";
}

async function fillQueue() {
  const rows = select(await index());
  const pages = Math.max(1, Math.ceil(rows.length / pageSize));
  const page = Math.min(Math.max(Math.trunc(query.get("page")) || 1, 1), pages);
  const first = (page - 1) * pageSize;
  const listed = rows.slice(first, first + pageSize);
  queue.querySelector("tbody").innerHTML = listed.map((row) => row.html).join("");
  queue.querySelector(".count").textContent = rows.length
    ? `${figure(first + 1)} to ${figure(first + listed.length)} of ${figure(rows.length)}`
    : "Nothing matches.";
  point(queue.querySelector("[rel=prev]"), page > 1 && pageAddress(page - 1));
  point(queue.querySelector("[rel=next]"), page < pages && pageAddress(page + 1));
}

async function findItem(key) {
  const all = await index();
  const at = all.findIndex((row) => row.key === key);
  if (at < 0) return null;
  if (!document.getElementById(`item-${key}`)) {
    const pack = await unpack(document.getElementById(`pack-${Math.floor(at / packSize)}`));
    indexElement.insertAdjacentHTML("beforebegin", pack[at % packSize]);
  }
  const view = document.getElementById(`item-${key}`);
  const selected = select(all);
  const rows = selected.includes(all[at]) ? selected : all;
  const position = rows.indexOf(all[at]);
  view.querySelector(".position").textContent = `${figure(position + 1)} of ${figure(rows.length)}`;
  for (const back of [view.querySelector(".back"), document.querySelector("[data-key=q]")]) {
    point(back, pageAddress(Math.floor(position / pageSize) + 1));
  }
  lastOpened = key;
  point(view.querySelector("[rel=prev]"), rows[position - 1] && `#item-${rows[position - 1].key}`);
  point(view.querySelector("[rel=next]"), rows[position + 1] && `#item-${rows[position + 1].key}`);
  return view;
}

async function route() {
  const address = location.hash;
  const [name, parameters] = address.slice(1).split("?");
  let view = name.startsWith("item-") ? await findItem(name.slice("item-".length)) : null;
  if (name === "queue") {
    query = new URLSearchParams(parameters);
    for (const field of filters.querySelectorAll("[name]")) {
      const offered = (value) => !field.options || [...field.options].some((option) => option.value === value);
      field.value = query.getAll(field.name).find(offered) ?? "";
    }
    await fillQueue();
    view = queue;
  }
  if (address !== location.hash) return;
  view ??= document.getElementById(name === "people" ? name : "overview");
  document.querySelector(".view.current")?.classList.remove("current");
  view.classList.add("current");
  for (const tab of document.querySelectorAll(".top nav a")) {
    tab.ariaCurrent = tab.hash.startsWith(`#${view.id.replace(/^item-.*/, "queue")}`) ? "page" : null;
  }
  document.getElementById("main").focus();
  window.scrollTo(0, 0);
  if (view === queue) queue.querySelector(`a.entry[href="#item-${lastOpened}"]`)?.focus();
}

function applyFilters(event) {
  event.preventDefault();
  query = new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));
  history.replaceState(null, "", `#queue?${query}`);
  fillQueue();
}

document.documentElement.classList.add("scripted");
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", applyFilters);
window.addEventListener("hashchange", route);
route();
