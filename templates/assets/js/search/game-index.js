// Searching one game: its names at once, and its text through Pagefind.
import { currentGame, fetchOk, folderOf, SITE } from "../dom.js";
import { Matcher } from "../matching.js";
import { memoize } from "../memoize.js";
import { _ } from "../words.js";
import { excerptOf } from "./excerpts.js";
import { Vocabulary } from "./vocabulary.js";

// The site's games, and the address of its dice roller.
export const loadSite = memoize(async () => (await fetchOk(new URL("assets/games.json", SITE))).json());

export const openIndex = memoize(async (id) => {
  const folder = new URL("search.index/", folderOf(id));
  const [{ games }, names] = await Promise.all([loadSite(), fetchOk(new URL("names.json", folder))]);
  // Within a game, only other games' results need to say where they are from.
  const isElsewhere = games.length > 1 && id !== currentGame();
  return new GameIndex(folder, isElsewhere ? games.find((game) => game.id === id).title : "", await names.json());
});

const openText = memoize(async (folder) => {
  const [{ createInstance }, words] = await Promise.all([
    import(`${folder}pagefind.js`),
    fetchOk(`${folder}words.txt`).then((response) => response.text()),
  ]);
  const pagefind = createInstance({ basePath: new URL(folder).pathname, noWorker: true, excerptLength: 60 });
  await pagefind.init();
  return { pagefind, vocabulary: new Vocabulary(words) };
});

// A match has an `order` to sort by, lowest first, and a `load` that gives the result to show.
class GameIndex {
  #folder;
  #pages;
  #matcher;

  constructor(folder, game, pages) {
    const root = new URL("..", folder).href;
    this.#folder = folder.href;
    this.#pages = pages.map(([path, category, names, headings, facts]) => {
      return { address: root + path, category, game, title: names[0], names, headings, facts };
    });
    this.categories = [...new Set(this.#pages.map(({ category }) => category))];
    const sections = this.#pages.flatMap((page) => page.headings.map((heading) => section(page, ...heading)));
    this.#matcher = new Matcher([...this.#pages, ...sections], ({ names }) => names);
  }

  findNames(text, category) {
    return this.#matcher
      .ranked(text)
      .filter(({ item }) => !category || item.category === category)
      .map(({ item, name, rank }) => ({
        // A thing's own name comes before another's alias, and that before a heading.
        order: rank + (item.chapter ? 0.2 : name === item.title ? 0 : 0.1),
        load: () => ({ ...item, excerpt: name === item.title ? [] : [_("Also called {names}", { names: name })] }),
      }));
  }

  async findInText(text, category) {
    if (this.#pages.length === 0) return [];
    const { pagefind, vocabulary } = await openText(this.#folder);
    const words = vocabulary.corrected(text);
    const found = words ? await pagefind.search(words, { filters: category ? { category } : {} }) : undefined;
    return (found?.results ?? []).map((result) => ({ order: -result.score, load: () => this.#load(result) }));
  }

  async #load(result) {
    const { meta, sub_results: parts } = await result.data();
    const page = this.#pages[meta.number];
    const [best] = parts.toSorted((one, other) => other.locations.length - one.locations.length);
    const heading = page.headings.find(([anchor]) => anchor === best.anchor?.id);
    const found = heading ? section(page, ...heading) : page;
    return { ...found, excerpt: excerptOf(best.excerpt, [page.title, found.title, page.category]) };
  }
}

function section(page, anchor, title) {
  const address = `${page.address}#${encodeURIComponent(anchor)}`;
  return { ...page, address, title, names: [title], chapter: page.title };
}
