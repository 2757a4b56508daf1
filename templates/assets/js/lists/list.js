// A kind's list: filtered, sorted and compared, with all of that kept in the address.
import { readAddress, writeAddress } from "../address.js";
import { button, el } from "../dom.js";
import { bare } from "../matching.js";
import { _ } from "../words.js";
import { compare } from "./compare.js";
import { Filter } from "./filters.js";
import { nextDirection, sorted } from "./sorting.js";

// Laying out more rows than this on each keystroke would stutter on a phone.
const ROWS_PER_STEP = 200;

const linkOf = (row) => row.querySelector("a");
const idOf = (row) => decodeURIComponent(linkOf(row).pathname.split("/").at(-2));

export class List {
  #root;
  #body;
  #rows;
  #facts;
  #filters;
  #sorting = [];
  #limit = ROWS_PER_STEP;
  #chosen = new Set();
  #more = button("", () => this.#show(this.#limit + 2 * ROWS_PER_STEP));
  #compare = button(
    "",
    () => compare([...this.#chosen].map(linkOf), this.#root.closest("[data-engine]").dataset.engine),
    { className: "action compare" },
  );

  constructor(root) {
    const { words, filters } = JSON.parse(root.querySelector("script").textContent);
    this.#root = root;
    this.#body = root.querySelector("tbody");
    this.#rows = [...this.#body.rows];
    const wordsOf = (row, number) =>
      bare([...[...row.cells].map((cell) => cell.textContent), words[number]].join(" "));
    this.#facts = new Map(this.#rows.map((row, number) => [row, { number, words: wordsOf(row, number) }]));
    this.#filters = [...root.querySelectorAll("[data-filter]")].map(
      (element, n) => new Filter(element, filters[n]),
    );
  }

  start() {
    const tools = this.#root.querySelector(".list-tools");
    tools.hidden = false;
    tools.addEventListener("input", () => this.#show());
    this.#part("clear").addEventListener("click", () => this.#setFilters(new Map()));
    this.#root.querySelector("thead").addEventListener("click", (event) => {
      event.stopPropagation();
      const heading = event.target.closest("th");
      if (heading) this.#sort(heading, nextDirection(heading));
      this.#show();
    });
    addEventListener("beforeprint", () => this.#root.isConnected && this.#show(Infinity));
    this.#root.append(this.#more, this.#compare);
    this.#restore(readAddress(""));
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  #restore(state) {
    for (const row of this.#rows) this.#addBox(row, state.get("list.compare")?.includes(idOf(row)));
    const [name, way] = state.get("list.sort") ?? [];
    const heading = [...this.#root.querySelector("thead tr").cells].find(
      ({ textContent }) => textContent === name,
    );
    if (heading) this.#sort(heading, way === "down" ? -1 : 1);
    this.#setFilters(state);
    if (this.#filters.some(({ isSet }) => isSet)) this.#root.querySelector("details").open = true;
  }

  #setFilters(state) {
    this.#part("find").value = state.get("list.text")?.[0] ?? "";
    for (const filter of this.#filters) filter.restore(state);
    this.#show();
  }

  #addBox(row, checked) {
    const onchange = ({ target }) => {
      this.#chosen[target.checked ? "add" : "delete"](row);
      this.#saveToAddress();
    };
    if (checked) this.#chosen.add(row);
    const box = el("input", {
      type: "checkbox",
      checked,
      onchange,
      ariaLabel: _("Compare {name}", { name: linkOf(row).textContent }),
    });
    row.cells[0].prepend(el("label", { className: "choose", title: _("Compare") }, box));
  }

  #sort(heading, direction) {
    this.#rows = sorted(this.#rows, heading, direction);
    this.#sorting = [heading.textContent, ...(direction < 0 ? ["down"] : [])];
  }

  #show(limit = ROWS_PER_STEP) {
    const typed = bare(this.#part("find").value).split(" ");
    const tests = this.#filters.filter(({ isSet }) => isSet).map((filter) => filter.test());
    const found = this.#rows.filter((row) => {
      const { number, words } = this.#facts.get(row);
      return tests.every((test) => test(number)) && typed.every((word) => words.includes(word));
    });
    const isWhole = found.length === this.#rows.length;
    this.#limit = limit;
    this.#body.replaceChildren(...found.slice(0, limit));
    this.#part("count").textContent = isWhole
      ? _("{count} in all. Tick some to compare them.", { count: found.length })
      : _("{count} of {total}", { count: found.length, total: this.#rows.length });
    this.#part("clear").hidden = isWhole;
    this.#more.hidden = found.length <= limit;
    this.#more.textContent = _("Show more ({count} left)", { count: found.length - limit });
    this.#saveToAddress();
  }

  #saveToAddress() {
    this.#compare.hidden = this.#chosen.size < 2;
    this.#compare.textContent = _("Compare {count}", { count: this.#chosen.size });
    writeAddress("", [
      ["list.text", [this.#part("find").value].filter(Boolean)],
      ["list.sort", this.#sorting],
      ["list.compare", [...this.#chosen].map(idOf)],
      ...this.#filters.flatMap(({ state }) => state),
    ]);
  }
}
