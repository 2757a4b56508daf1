// The search box and its filters.
import { button, currentGame, el, openDialog, SITE } from "../dom.js";
import { RANK } from "../matching.js";
import { _, pgettext } from "../words.js";
import { loadSite, openIndex } from "./game-index.js";
import { inOrder, Results } from "./results.js";

// Names show at once. Searching the text is slower, so it waits for a pause in the typing.
const PAUSE_MS = 120;
// Only whether the text looks like dice is decided here. The dice roller reads it.
const DICE = /(^|[\s(+*-])\d*d(\d|f\b|%|\{)/i;

function diceMatch(text, site) {
  // The roller may serve games in several languages, so it gets 2d6 for 2W6.
  const letter = pgettext("letter for dice", "d").toLowerCase();
  const formula = text.replaceAll(/\p{L}+(?=[\d%])/gu, (word) => (word.toLowerCase() === letter ? "d" : word));
  const address = new URL(`${site.dice}?${new URLSearchParams({ formula })}`, SITE).href;
  const result = { address, title: _("Odds of {dice}", { dice: text }), category: _("Dice roller"), excerpt: [] };
  return DICE.test(formula) ? [{ order: RANK.words - 0.5, load: () => result }] : [];
}

class Search {
  #input = el("input", {
    type: "search",
    placeholder: _("A name, a few words, or dice"),
    ariaLabel: _("Search the rules"),
    autocapitalize: "off",
    spellcheck: false,
    enterKeyHint: "go",
  });
  #game = el("select", { ariaLabel: _("Game") });
  #category = el("select", { ariaLabel: _("Kind") }, new Option(_("Everything"), ""));
  #status = el("p", { className: "status", role: "status" });
  #results = new Results();
  #more = button(_("More results"), () => this.#run(() => this.#results.showMore()), { hidden: true });
  #turn = 0;
  #searching;

  open(text = this.#input.value) {
    const fields = el(
      "div",
      { className: "fields" },
      this.#input,
      el("div", { className: "narrow" }, this.#game, this.#category),
    );
    const dialog = openDialog("search", _("Search"), fields, this.#status, this.#results.element, this.#more);
    fields.addEventListener("input", () => this.#run(() => this.#search()));
    dialog.addEventListener("keydown", (event) => this.#onKey(event, dialog));
    dialog.addEventListener("click", ({ target }) => target.closest("a") && dialog.close());
    this.#input.value = text;
    this.#input.select();
    this.#run(() => this.#search());
  }

  #run(act) {
    this.#results.element.ariaBusy = true;
    const searching = act()
      .catch(() => (this.#status.textContent = _("The search could not be loaded. Check your connection.")))
      .then(() => {
        if (searching !== this.#searching) return;
        this.#more.hidden = !this.#results.hasMore;
        this.#results.element.ariaBusy = false;
      });
    this.#searching = searching;
  }

  // With no connection, the games that are kept offline are still searched.
  async #openGames({ games }) {
    if (this.#game.length === 0) {
      this.#game.append(new Option(_("All games"), ""), ...games.map(({ id, title }) => new Option(title, id)));
      this.#game.value = currentGame();
      this.#game.hidden = games.length < 2;
    }
    const chosen = games.filter(({ id }) => [id, ""].includes(this.#game.value));
    const opened = await Promise.all(chosen.map(({ id }) => openIndex(id).catch(() => null)));
    return [opened.filter(Boolean), chosen.filter((_game, place) => !opened[place]).map(({ title }) => title)];
  }

  async #search() {
    const turn = ++this.#turn;
    const site = await loadSite().catch((error) => {
      this.#results.replace([]);
      throw error;
    });
    const [indexes, unreached] = await this.#openGames(site);
    if (turn !== this.#turn) return;
    const { compare } = new Intl.Collator(document.documentElement.lang);
    this.#offerCategories([...new Set(indexes.flatMap(({ categories }) => categories))].toSorted(compare));
    const [text, category] = [this.#input.value.trim(), this.#category.value];
    this.#status.textContent =
      unreached.length > 0 ? _("With no connection, these were not searched: {games}.", { games: unreached.join(", ") }) : "";
    const named = text ? indexes.map((index) => index.findNames(text, category)) : [];
    await this.#results.replace(inOrder([...named, diceMatch(text, site)]));
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (!text || turn !== this.#turn) return;
    const inText = await Promise.all(indexes.map((index) => index.findInText(text, category)));
    if (turn !== this.#turn) return;
    await this.#results.add(inOrder(inText));
    if (turn === this.#turn && this.#results.links.length === 0 && indexes.length > 0)
      this.#status.prepend(_("Nothing matches “{text}”.", { text }), " ");
  }

  #offerCategories(categories) {
    const chosen = this.#category.value;
    if (String(categories) === String([...this.#category.options].slice(1).map(({ value }) => value))) return;
    this.#category.replaceChildren(
      this.#category[0],
      ...categories.map((category) => new Option(category, category, false, category === chosen)),
    );
  }

  async #onKey(event, dialog) {
    const stops = [this.#input, ...this.#results.links];
    const [at, step] = [stops.indexOf(event.target), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    event.stopPropagation(); // Material turns the page on N and P
    if (event.key === "Escape") dialog.close();
    if (step && at >= 0) {
      event.preventDefault();
      stops[at + step]?.focus();
    } else if (event.key === "Enter" && at === 0 && !event.isComposing) {
      await this.#searching;
      this.#results.links[0]?.click();
    }
  }
}

const search = new Search();

export const openSearch = (opener) => search.open(opener.dataset.search || undefined);

export function startSearch() {
  if (document.querySelector(".open-search")?.wasPressed) search.open();
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    search.open();
  });
}
