// The one sentence that a result shows, out of the words that Pagefind gives round a match.
// Pagefind ends each heading, label and cell with a full stop, so those come as short sentences.
import { fold } from "../matching.js";

// A small letter goes on with the sentence, as after "d6!", unless it starts dice itself.
const SENTENCE_END = /(?<=[.!?](?:<\/mark>)?)\s+(?!(?:<mark>)?\p{Ll}(?!\d))|(?<=。)/u;
const MARK = /<\/?mark>/g;
const FEWEST_WORDS = 3; // in a sentence of prose

const isProse = (sentence) => (sentence.match(/(?<!\S)\p{L}+(?!\S*\d)|(?<=<mark>)\p{L}/gu) ?? []).length >= FEWEST_WORDS;
const marksIn = (sentence) => sentence.split("<mark>").length - 1;
// Pagefind escapes angle brackets and nothing else.
const unescaped = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">");

// Plain and matching words in turn. `labels` are what the result shows anyway.
export function excerptOf(words, labels) {
  const isLabel = (sentence) => labels.some((label) => fold(`${label}.`) === fold(unescaped(sentence.replaceAll(MARK, ""))));
  const sentences = words.split(SENTENCE_END).filter((sentence) => !isLabel(sentence));
  const matching = sentences.filter(marksIn).toSorted((one, other) => marksIn(other) - marksIn(one));
  const best = matching.find(isProse) ?? matching[0] ?? sentences.find(isProse) ?? "";
  const isCutShort = best && !/[.!?。:]\S*$/u.test(best.replaceAll(MARK, ""));
  return (isCutShort ? `${best}…` : best).split(MARK).map(unescaped);
}
