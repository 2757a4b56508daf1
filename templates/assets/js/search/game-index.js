// Searching one game. Names rank first, and then whatever Pagefind finds in the text.
import { folderOf } from "../dom.js";
import { bare, fold } from "../matching.js";
import { _ } from "../words.js";

const wordsOf = (text) => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean);

// Lower is better. A name that does not match has no rank.
function rank(name, query) {
  const [words, typed] = [wordsOf(name.folded), wordsOf(query.folded)];
  const tests = [
    name.text.toLowerCase() === query.text.toLowerCase(),
    name.bare === query.bare,
    typed.length > 0 && typed.every((word) => words.includes(word)),
    name.bare.startsWith(query.bare),
    typed.length > 0 && typed.every((start) => words.some((word) => word.startsWith(start))),
  ];
  return tests.includes(true) ? tests.indexOf(true) : undefined;
}

const spellings = (text) => ({ text: text.trim(), folded: fold(text), bare: bare(text) });

export class GameIndex {
  #pages;
  #names;
  #pagefind;

  static async open(id, title) {
    const index = new URL("search.index/", folderOf(id));
    const opened = new GameIndex(id, title, await (await fetch(new URL("names.json", index))).json());
    if (opened.#pages.length > 0) {
      const { createInstance } = await import(new URL("pagefind.js", index));
      opened.#pagefind = createInstance({ basePath: index.pathname, noWorker: true, excerptLength: 22 });
      await opened.#pagefind.init();
    }
    return opened;
  }

  constructor(id, game, pages) {
    this.#pages = pages.map(([path, category, names, headings]) => {
      const address = folderOf(id) + path.split("/").map(encodeURIComponent).join("/");
      return { address, category, game, title: names[0], names, headings };
    });
    this.#names = this.#pages.flatMap((page) => [
      ...page.names.map((name) => ({ ...spellings(name), page, result: page })),
      ...page.headings.map(([anchor, title]) => ({
        ...spellings(title),
        page,
        result: section(page, anchor, title),
      })),
    ]);
  }

  get categories() {
    return this.#pages.map(({ category }) => category);
  }

  // Each match has an `order` to sort by, and a `load` that gives what to show.
  async find(text, category) {
    const query = spellings(text);
    const named = this.#names
      .filter(({ page }) => !category || page.category === category)
      .map((name) => ({ name, place: rank(name, query) }))
      .filter(({ place }) => place !== undefined);
    const found = await this.#pagefind?.search(query.folded, { filters: category ? { category } : {} });
    const matches = named.map(({ name, place }) => ({
      order: [place, Number(name.result !== name.page), name.text.length],
      load: async () => ({
        ...name.result,
        excerpt: rank(spellings(name.result.title), query) === undefined ? [_("Also called {names}", { names: name.text })] : [],
      }),
    }));
    const inText = (found?.results ?? []).map((result) => ({
      order: [Infinity, -result.score, 0],
      load: () => this.#load(result),
    }));
    return [...matches, ...inText];
  }

  async #load(result) {
    const { meta, sub_results: parts } = await result.data();
    const page = this.#pages[meta.number];
    const [best] = parts.toSorted((one, other) => other.locations.length - one.locations.length);
    const heading = page.headings.find(([anchor]) => anchor === best.anchor?.id);
    return { ...(heading ? section(page, ...heading) : page), excerpt: marked(best.excerpt) };
  }
}

function section(page, anchor, title) {
  return { ...page, address: `${page.address}#${encodeURIComponent(anchor)}`, title, category: page.title };
}

// Plain and matching words in turn. Pagefind escapes angle brackets and nothing else.
function marked(excerpt) {
  return excerpt.split(/<\/?mark>/).map((part) => part.replaceAll("&lt;", "<").replaceAll("&gt;", ">"));
}
