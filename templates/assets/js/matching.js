// Matching names as people type them. The search, the lists, the calculators and the sheet all use this.
import uFuzzy from "../ufuzzy/uFuzzy.js";

const SPELLED = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ß: "ss", "−": "-", "–": "-", "⁄": "/" };
// British spellings become American on both sides, so a rule that goes too far does little harm.
const RESPELLINGS = [
  [/(?<=...)our/g, "or"],
  [/(?<=..[btg])re(?=s?$)/, "er"],
  [/(?<=..[iy])s(?=e|ing|ation)/g, "z"],
  [/(?<=..en)c(?=e)/g, "s"],
  [/(?<=...)ll/g, "l"],
  [/oeuver/, "euver"],
  [/(?<=.)[ao]e(?=...)/g, "e"],
  [/grey/, "gray"],
  [/plough/, "plow"],
  [/draught/, "draft"],
  [/(?<=m)oul(?=[dt])/, "ol"],
  [/sulph/, "sulf"],
];
// How well a name matches, best first.
export const RANK = { exact: 0, folded: 1, joined: 2, words: 3, start: 4, wordEnds: 5, slip: 6, inside: 7, slipInside: 8 };
const LONGEST_SLIPPED = 60; // letters; uFuzzy's pattern grows with the square of this

// In lower case, with no accents.
export function fold(text) {
  return text
    .toLowerCase()
    .replaceAll(/[’‘ʼ`´]/g, "'")
    .normalize("NFKD")
    .replaceAll(/\p{M}/gu, "")
    .replaceAll(/[æœøłđß−–⁄]/g, (letter) => SPELLED[letter])
    .replaceAll(/\s+/g, " ")
    .trim();
}

// For matching within a text, where an apostrophe may be left out.
export const bare = (text) => fold(text).replaceAll("'", "");

export const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const respell = (word) => RESPELLINGS.reduce((spelt, rule) => spelt.replace(...rule), word);
const spellingOf = (words) => ({ words, joined: words.join(""), spaced: ` ${words.join(" ")} ` });

function formsOf(text) {
  const folded = fold(text);
  const words = wordsOf(folded);
  const [plain, respelled] = [spellingOf(words), spellingOf(words.map(respell))];
  const lower = text.trim().toLowerCase();
  return { text, lower, folded, plain, respelled: respelled.joined === plain.joined ? plain : respelled };
}

function rankOfSpelling(name, typed) {
  if (typed.words.length === 0 || !typed.words.every((word) => name.joined.includes(word))) return Infinity;
  if (name.joined === typed.joined) return RANK.joined;
  if (typed.words.every((word) => name.words.includes(word))) return RANK.words;
  if (name.joined.startsWith(typed.joined)) return RANK.start;
  // The end of a word counts too, as "bow" in "Crossbow".
  const isAtEnd = (word) => name.spaced.includes(` ${word}`) || (word.length > 2 && name.spaced.includes(`${word} `));
  return typed.words.every(isAtEnd) ? RANK.wordEnds : RANK.inside;
}

function rankOf(name, typed) {
  if (name.lower === typed.lower) return RANK.exact;
  if (name.folded === typed.folded) return RANK.folded;
  const rank = rankOfSpelling(name.plain, typed.plain);
  if (name.respelled === name.plain && typed.respelled === typed.plain) return rank;
  return Math.min(rank, rankOfSpelling(name.respelled, typed.respelled));
}

// Each forgives one letter dropped, added, swapped or replaced. Digits must be right.
const ONE_SLIP = { intraMode: 1, interSplit: " +", intraSplit: "", intraChars: "\\S" };
const withinNames = uFuzzy(ONE_SLIP);
const wholeNames = uFuzzy({
  ...ONE_SLIP,
  intraRules: (part) => {
    const slips = part.length > 2 && !/\d/.test(part) ? 1 : 0;
    return { intraSlice: [0, Infinity], intraIns: slips, intraSub: slips, intraTrn: slips, intraDel: slips };
  },
});
// uFuzzy matches anywhere in a text, so marks at both ends tie it to the whole.
const marked = (joined) => `#${joined}#`;

// One slip leaves one half of the text whole. Looking for that first spares uFuzzy nearly every name.
function withSlip(fuzzy, haystack, text, places) {
  const middle = Math.floor(text.length / 2);
  const [start, end] = [text.slice(0, middle), text.slice(middle + 1)];
  const likely = places.filter((place) => haystack[place].includes(start) || haystack[place].includes(end));
  return likely.length > 0 ? fuzzy.filter(haystack, text, likely) : [];
}

export class Matcher {
  #items;
  #names;
  #haystacks;
  #places;
  #respelledPlaces;

  // `namesOf` gives an item's name, and then any aliases.
  constructor(items, namesOf = (item) => [item]) {
    this.#items = items;
    // Among equal matches the shortest comes first, since the least of it is left untyped.
    this.#names = items
      .flatMap((item) => namesOf(item).map((name) => ({ item, ...formsOf(name) })))
      .toSorted((one, other) => one.text.length - other.text.length);
    this.#haystacks = Object.fromEntries(
      ["plain", "respelled"].map((form) => [form, this.#names.map((name) => marked(name[form].joined))]),
    );
    const { plain, respelled } = this.#haystacks;
    this.#places = [...plain.keys()];
    this.#respelledPlaces = this.#places.filter((place) => plain[place] !== respelled[place]);
  }

  // The items that match, best first. Blank text matches all of them.
  find(text) {
    return text.trim() ? this.ranked(text).map(({ item }) => item) : this.#items;
  }

  // Each matching item once, best first, with its `rank` and the `name` that matched.
  ranked(text) {
    const typed = formsOf(text);
    const ranks = this.#names.map((name) => rankOf(name, typed));
    const improve = (places, rank) => places.forEach((place) => (ranks[place] = Math.min(ranks[place], rank)));
    // Loose matches would only bury a good one.
    const hasGoodMatch = ranks.some((rank) => rank < RANK.slip);
    for (const [form, haystack] of Object.entries(this.#haystacks)) {
      const { words, joined } = typed[form];
      if (joined.length < 2 || joined.length > LONGEST_SLIPPED) continue;
      const isTriedAlready = form === "respelled" && joined === typed.plain.joined;
      const places = isTriedAlready ? this.#respelledPlaces : this.#places;
      const asLong = places.filter((place) => Math.abs(this.#names[place][form].joined.length - joined.length) <= 1);
      improve(withSlip(wholeNames, haystack, marked(joined), asLong), RANK.slip);
      if (hasGoodMatch) continue;
      const holding = (among, part) => withSlip(withinNames, haystack, part, among);
      improve(holding(places, joined), RANK.slipInside);
      if (words.length > 1) improve(words.reduce(holding, places), RANK.slipInside);
    }
    return this.#inOrder(ranks);
  }

  #inOrder(ranks) {
    const byRank = Object.values(RANK).map(() => []);
    ranks.forEach((rank, place) => byRank[rank]?.push(this.#names[place]));
    const best = new Map();
    for (const [rank, names] of byRank.entries()) {
      for (const { item, text } of names) if (!best.has(item)) best.set(item, { item, name: text, rank });
    }
    return [...best.values()];
  }
}
