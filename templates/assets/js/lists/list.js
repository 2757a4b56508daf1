// A kind's list: filtered, sorted and compared, with all of that kept in the address.
import { readAddress, writeAddress } from "../address.js";
import { button, el } from "../dom.js";
import { bare, Matcher } from "../matching.js";
import { recall, remember } from "../scrolling.js";
import { _ } from "../words.js";
import { compare } from "./compare.js";
import { FilterBar } from "./filter-bar.js";
import { nextDirection, sorted } from "./sorting.js";

// Laying out more rows than this on each keystroke would stutter on a phone.
const ROWS_PER_STEP = 200;
// A name, or a number with its unit, needs no label. A bare number or a "yes" does.
const SPEAKS_FOR_ITSELF = /^\p{Lu}\p{L}{2}|\d\s\p{L}/u;
const MOST_NOTES = 5; // under a row's name, on a phone

const linkOf = (row) => row.querySelector("a");
const idOf = (row) => decodeURIComponent(linkOf(row).pathname.split("/").at(-2));

export class List {
  #root;
  #data;
  #headings;
  #published;
  #numbers;
  #rows;
  #filters;
  #matcher;
  #texts;
  #sorting = [];
  #limit;
  #chosen = new Set();
  #more = button("", () => this.#show(this.#limit + 2 * ROWS_PER_STEP));
  #compare = button("", () => this.#openComparison(), { className: "action compare" });

  // builder/outputs/site/lists.py says what the page's data holds.
  constructor(root) {
    this.#root = root;
    this.#data = JSON.parse(root.querySelector("script").textContent);
    this.#headings = [...root.querySelector("thead tr").cells];
    this.#rows = this.#published = [...root.querySelector("tbody").rows];
    this.#numbers = new Map(this.#published.map((row, number) => [row, number]));
    this.#filters = new FilterBar(root, this.#data.filters, () => this.#show());
  }

  start() {
    const tools = this.#root.querySelector(".list-tools");
    tools.hidden = false;
    tools.addEventListener("input", ({ target }) => {
      const [column, direction] = target.matches("[data-order]") ? target.value.split(" ") : [];
      if (direction) this.#sort(this.#headings[column], Number(direction));
      this.#show();
    });
    this.#part("clear").addEventListener("click", () => this.#setFilters(new Map()));
    this.#root.querySelector("thead").addEventListener("click", (event) => {
      event.stopPropagation();
      const heading = event.target.closest("th");
      if (heading) this.#sort(heading, nextDirection(heading));
      this.#show();
    });
    addEventListener("beforeprint", () => this.#root.isConnected && this.#show(Infinity));
    for (const column of this.#data.key_columns) this.#headings[column].classList.add("key-column");
    this.#root.classList.add("started");
    this.#root.append(this.#more, this.#compare);
    this.#restore(readAddress(""));
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  #restore(state) {
    const compared = state.get("list.compare");
    this.#chosen = new Set(compared && this.#published.filter((row) => compared.includes(idOf(row))));
    const [name, way] = state.get("list.sort") ?? [];
    const heading = this.#headings.find(({ textContent }) => textContent === name);
    if (heading) this.#sort(heading, way === "down" ? -1 : 1);
    this.#setFilters(state, recall("rowsShown"));
  }

  #setFilters(state, limit) {
    this.#part("find").value = state.get("list.text")?.[0] ?? "";
    this.#filters.restore(state);
    this.#show(limit);
  }

  // Gives a row its box to tick, and marks the cells that a phone shows. It is done on first need.
  #prepared(row) {
    if (row.querySelector(".choose")) return row;
    const onchange = ({ target }) => {
      this.#chosen[target.checked ? "add" : "delete"](row);
      this.#saveToAddress();
    };
    const ariaLabel = _("Compare {name}", { name: linkOf(row).textContent });
    const box = el("input", { type: "checkbox", checked: this.#chosen.has(row), onchange, ariaLabel });
    row.cells[0].prepend(el("label", { className: "choose", title: _("Compare") }, box));
    for (const column of this.#data.key_columns) row.cells[column].classList.add("key-column");
    const filled = this.#data.note_columns.filter((column) => row.cells[column].dataset.rank);
    for (const column of filled.slice(0, MOST_NOTES)) {
      const cell = row.cells[column];
      cell.dataset.label = SPEAKS_FOR_ITSELF.test(cell.textContent) ? "" : this.#headings[column].textContent;
    }
    return row;
  }

  #sort(heading, direction) {
    this.#rows = sorted(this.#published, heading, direction);
    this.#sorting = [heading.textContent, ...(direction < 0 ? ["down"] : [])];
    this.#part("order").value = `${heading.cellIndex} ${direction}`;
  }

  // Until the reader sorts, rows whose names match come before those that only hold the words.
  #matching(text) {
    if (!text.trim()) return this.#rows;
    const entryOf = (row) => this.#data.entries[this.#numbers.get(row)];
    this.#matcher ??= new Matcher(this.#published, (row) => entryOf(row).names);
    this.#texts ??= this.#data.entries.map(({ names, values, text: prose }) => bare([...names, ...values, prose].join(" ")));
    const typed = bare(text).split(" ");
    const holdsWords = (row) => typed.every((word) => this.#texts[this.#numbers.get(row)].includes(word));
    const found = new Set([...this.#matcher.find(text), ...this.#published.filter(holdsWords)]);
    return this.#sorting.length > 0 ? this.#rows.filter((row) => found.has(row)) : [...found];
  }

  #show(limit = ROWS_PER_STEP) {
    const passes = this.#filters.test();
    const found = this.#matching(this.#part("find").value).filter((row) => passes(this.#numbers.get(row)));
    const [count, total] = [found.length, this.#published.length];
    if (limit !== this.#limit) remember("rowsShown", limit);
    this.#limit = limit;
    this.#root.querySelector("tbody").replaceChildren(...found.slice(0, limit).map((row) => this.#prepared(row)));
    this.#filters.showChosen();
    this.#part("count").textContent =
      count === total ? _("{count} in all. Tick some to compare them.", { count }) : _("{count} of {total}", { count, total });
    this.#part("clear").hidden = !this.#part("find").value && this.#filters.state.every(([, values]) => values.length === 0);
    this.#more.hidden = count <= limit;
    this.#more.textContent = _("Show more ({count} left)", { count: count - limit });
    this.#saveToAddress();
  }

  // In the list's order, whatever the order in which they were ticked.
  get #compared() {
    return this.#chosen.size > 0 ? this.#rows.filter((row) => this.#chosen.has(row)) : [];
  }

  #openComparison() {
    const entries = this.#compared.map((row) => ({ link: linkOf(row), ...this.#data.entries[this.#numbers.get(row)] }));
    compare(this.#data.labels, entries, this.#root.closest("[data-engine]").dataset.engine);
  }

  #saveToAddress() {
    this.#compare.hidden = this.#chosen.size < 2;
    this.#compare.textContent = _("Compare {count}", { count: this.#chosen.size });
    writeAddress("", [
      ["list.text", [this.#part("find").value].filter(Boolean)],
      ["list.sort", this.#sorting],
      ["list.compare", this.#compared.map(idOf)],
      ...this.#filters.state,
    ]);
  }
}
