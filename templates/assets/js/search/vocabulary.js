// The words in a game's text. Pagefind forgives no slip, and takes a word that it lacks for any
// shorter one that starts alike ("berzerk" for "be"), so it is only given words that are there.
import { fold, Matcher, RANK } from "../matching.js";

// Other scripts put no spaces between words, and Pagefind splits them in its own way.
const SPACED_WORD = /(?<![\p{L}\p{N}])[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]+(?![\p{L}\p{N}])/gu;
const LONGEST_ENDING = 3; // letters, as in "-ing"
const SHORTEST_PART = 3;

export class Vocabulary {
  #text;
  #matcher;

  constructor(words) {
    this.#text = ` ${fold(words)} `;
  }

  // The text with its slips mended, or nothing if one of its words is not in the game.
  corrected(text) {
    let isKnown = true;
    const mended = fold(text).replaceAll(SPACED_WORD, (word) => {
      const known = this.#text.includes(` ${word}`) ? word : (this.#nearest(word) ?? this.#stemOrParts(word));
      isKnown &&= Boolean(known);
      return known;
    });
    return isKnown ? mended : "";
  }

  #has(word) {
    return word.length >= SHORTEST_PART && this.#text.includes(` ${word} `);
  }

  #nearest(word) {
    if (word.length <= SHORTEST_PART) return undefined;
    this.#matcher ??= new Matcher(this.#text.trim().split(" "));
    const near = this.#matcher.ranked(word).filter(({ rank }) => rank <= RANK.slip);
    // A slip is seldom in the first letter, and more often drops a letter than adds one.
    return near.findLast(({ item, rank }) => rank === near[0].rank && item[0] === word[0])?.item;
  }

  #stemOrParts(word) {
    for (let cut = word.length - 1; cut >= SHORTEST_PART; cut--) {
      const [start, rest] = [word.slice(0, cut), word.slice(cut)];
      if (!this.#has(start)) continue;
      if (this.#has(rest)) return `${start} ${rest}`;
      if (rest.length <= LONGEST_ENDING && start.length > SHORTEST_PART + 1) return start;
    }
    return undefined;
  }
}
