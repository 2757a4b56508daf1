// The list of results, which grows a step at a time.
import { el } from "../dom.js";

const RESULTS_PER_STEP = 20;
const ENOUGH_FACTS = 3; // to stand in boxes, in place of an excerpt

export const inOrder = (lists) => lists.flat().toSorted((one, other) => one.order - other.order);

function resultLink({ address, title, category, chapter, game, facts = [], excerpt }) {
  const words = excerpt.map((part, place) => (place % 2 ? el("mark", {}, part) : part));
  const numbers = facts.flatMap(([label, value]) => [el("span", {}, label, " ", el("b", {}, value)), " "]);
  return el(
    "a",
    { href: address },
    el("strong", {}, title),
    " ",
    el("small", {}, [chapter ?? category, game].filter(Boolean).join(" · ")),
    numbers.length > 0 && el("span", { className: `key-facts${facts.length < ENOUGH_FACTS ? "" : " boxed"}` }, numbers),
    el("span", { className: "excerpt" }, words),
  );
}

export class Results {
  element = el("ul", { className: "found" });
  #waiting = [];
  #room = 0;

  get links() {
    return [...this.element.querySelectorAll("a")];
  }

  get hasMore() {
    return this.#waiting.length > 0;
  }

  replace(matches) {
    [this.#waiting, this.#room] = [[], RESULTS_PER_STEP];
    this.element.replaceChildren();
    return this.add(matches);
  }

  showMore() {
    this.#room = RESULTS_PER_STEP;
    return this.add([]);
  }

  async add(matches) {
    const waiting = (this.#waiting = this.#waiting.concat(matches));
    const next = waiting.splice(0, this.#room);
    this.#room -= next.length;
    const loaded = await Promise.all(next.map(({ load }) => load()));
    if (waiting === this.#waiting) for (const result of loaded) this.#show(resultLink(result));
  }

  // A page can match by both its name and its text. It keeps its first place, and gains the excerpt.
  #show(link) {
    const earlier = this.links.find(({ href }) => href === link.href);
    if (!earlier) this.element.append(el("li", {}, link));
    else if (!earlier.querySelector(".boxed") && !earlier.lastChild.textContent) earlier.lastChild.replaceWith(link.lastChild);
  }
}
