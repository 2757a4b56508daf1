// How the sheet shows the entries that a character holds or could take.
import { el } from "../dom.js";

export const optionOf = (field, value) => field.options.find(([option]) => option === value);
export const labelOf = (field, value) => optionOf(field, value)?.[1] ?? value;

export const entryLink = ({ name, address }) => el("a", { href: address, "data-preview": "" }, name);

// An option is a value, its label and, if it is an entry, that entry's key.
export const optionLink = (form, [, label, key]) => (key ? entryLink(form.layout.entries[key]) : label);

// The build writes the markup, from the game's own pictures.
export const drawn = (html, className) => html && el("span", { className, ariaHidden: true, innerHTML: html });

// The keys of the entries that `owner` holds in those fields.
export const keysIn = (fields, owner) =>
  fields.flatMap((field) => [owner[field.name]].flat().map((value) => optionOf(field, value)?.[2])).filter(Boolean);

export const firstEmblem = (layout, keys) => keys.map((key) => layout.emblems[layout.entries[key]?.emblem]).find(Boolean);

// An entry in a list: its emblem, its name as a link, and what it does. `notes` go under that, and `controls` beside it.
export function entryLine(form, option, notes = [], ...controls) {
  const entry = form.layout.entries[option[2]];
  const words = el("span", {}, optionLink(form, option), about(entry), notes);
  return el("div", { className: "pick" }, drawn(form.layout.emblems[entry?.emblem], "pick-emblem"), words, controls);
}

// All but those that no character could hold.
export const offered = (form, field) => field.options.filter(([, , key]) => !form.layout.entries[key]?.isBarred);

export const factsOf = (entry) => entry.facts.map(([label, value]) => `${label}: ${value}`).join(" · ");

// What an entry does: its text or, failing that, its figures.
function about(entry) {
  const words = entry && (entry.text || factsOf(entry));
  return words && el("small", { className: "about" }, words);
}
