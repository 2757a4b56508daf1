// The search box, its filters and its results.
import { button, currentGame, el, openDialog, SITE } from "../dom.js";
import { memoize } from "../memoize.js";
import { _ } from "../words.js";
import { GameIndex } from "./game-index.js";

const RESULTS_PER_STEP = 20;
const indexOf = memoize((id, title) => GameIndex.open(id, title));

function byOrder({ order: one }, { order: other }) {
  const at = one.findIndex((part, place) => part !== other[place]);
  return at < 0 ? 0 : one[at] - other[at];
}

function resultLine({ address, title, category, game, excerpt }) {
  const words = excerpt.map((part, place) => (place % 2 ? el("mark", {}, part) : part));
  return el(
    "li",
    {},
    el(
      "a",
      { href: address },
      el("strong", {}, title),
      " ",
      el("small", {}, `${category} · ${game}`),
      el("span", {}, words),
    ),
  );
}

class Search {
  #input = el("input", {
    type: "search",
    placeholder: _("Search the rules"),
    ariaLabel: _("Search the rules"),
    autocapitalize: "off",
    enterKeyHint: "go",
  });
  #game = el("select", { ariaLabel: _("Game") });
  #category = el("select", { ariaLabel: _("Kind") }, new Option(_("Everything"), ""));
  #status = el("p", { className: "status", role: "status" });
  #results = el("ul", { className: "found" });
  #more = button(_("More results"), () => this.#guarded(() => this.#extend(this.#matches)), { hidden: true });
  #games;
  #matches = [];
  #turn = 0;
  #searching;

  open() {
    const fields = el(
      "div",
      { className: "fields" },
      this.#input,
      el("div", { className: "narrow" }, this.#game, this.#category),
    );
    const dialog = openDialog("search", _("Search"), fields, this.#status, this.#results, this.#more);
    fields.addEventListener("input", () => this.#refresh());
    dialog.addEventListener("keydown", (event) => this.#onKey(event, dialog));
    dialog.addEventListener("click", ({ target }) => target.closest("a") && dialog.close());
    this.#input.select();
    this.#refresh();
  }

  #refresh() {
    this.#searching = this.#guarded(() => this.#search());
  }

  async #guarded(act) {
    try {
      await act();
    } catch {
      this.#status.textContent = _("The search could not be loaded. Check your connection.");
    }
  }

  async #chosenGames() {
    this.#games ??= await (await fetch(new URL("assets/games.json", SITE))).json();
    if (this.#game.length === 0) {
      this.#game.append(
        new Option(_("All games"), ""),
        ...this.#games.map(([id, title]) => new Option(title, id)),
      );
      this.#game.value = currentGame();
      this.#game.hidden = this.#games.length < 2;
    }
    return Promise.all(this.#games.filter(([id]) => [id, ""].includes(this.#game.value)).map((game) => indexOf(...game)));
  }

  async #search() {
    const turn = ++this.#turn;
    const games = await this.#chosenGames();
    this.#offerCategories([...new Set(games.flatMap(({ categories }) => categories))].toSorted());
    const text = this.#input.value.trim();
    const found = text ? await Promise.all(games.map((game) => game.find(text, this.#category.value))) : [];
    if (turn !== this.#turn) return;
    this.#matches = found.flat().toSorted(byOrder);
    this.#status.textContent = text && this.#matches.length === 0 ? _("Nothing matches “{text}”.", { text }) : "";
    await this.#extend(this.#matches, { afresh: true });
  }

  #offerCategories(categories) {
    const chosen = this.#category.value;
    if (String(categories) === String([...this.#category.options].slice(1).map(({ value }) => value))) return;
    this.#category.replaceChildren(
      this.#category[0],
      ...categories.map((category) => new Option(category, category, false, category === chosen)),
    );
  }

  // A page can match by both its name and its text. It keeps its first place, and gains the excerpt.
  async #extend(matches, { afresh = false } = {}) {
    const loaded = await Promise.all(matches.splice(0, RESULTS_PER_STEP).map(({ load }) => load()));
    if (matches !== this.#matches) return;
    if (afresh) this.#results.replaceChildren();
    for (const line of loaded.map(resultLine)) {
      const earlier = this.#links().find(({ href }) => href === line.firstChild.href);
      if (!earlier) this.#results.append(line);
      else if (!earlier.lastChild.textContent) earlier.lastChild.replaceWith(line.firstChild.lastChild);
    }
    this.#more.hidden = matches.length === 0;
  }

  #links() {
    return [...this.#results.querySelectorAll("a")];
  }

  async #onKey(event, dialog) {
    const stops = [this.#input, ...this.#links()];
    const [at, step] = [stops.indexOf(event.target), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    event.stopPropagation(); // Material turns the page on N and P
    if (event.key === "Escape") dialog.close();
    if (step && at >= 0) {
      event.preventDefault();
      stops[at + step]?.focus();
    } else if (event.key === "Enter" && at === 0 && !event.isComposing) {
      await this.#searching;
      this.#links()[0]?.click();
    }
  }
}

const search = new Search();

export function startSearch() {
  const opener = button([_("Search"), el("kbd", { ariaHidden: true }, "/")], () => search.open(), {
    className: "open-search",
  });
  document.querySelector(".md-header__inner")?.append(opener);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    search.open();
  });
}
