// A character as a file. It is JSON, which is also YAML, so it can go straight into a game's entries.
import { el } from "../dom.js";
import { _ } from "../words.js";
import { isMap, LARGEST, nameOf, parseCharacter, readable, SAVED } from "./storage.js";
import { asSaved, readEntries } from "./written.js";

// JSON allows these as they are, and YAML does not.
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

export function exportCharacter(character) {
  const named = { ...character, name: character.name || nameOf(character) };
  const text = JSON.stringify(named, null, 2).replaceAll(
    UNPRINTABLE,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const href = URL.createObjectURL(new Blob([text, "\n"], { type: "application/yaml" }));
  el("a", {
    href,
    download: `${nameOf(character)
      .replaceAll(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60)}.yml`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The file is one that a sheet exported, or a game's entries as a designer writes them.
export async function importCharacters(file, stamp, fields) {
  if (file.size > LARGEST) throw new Error(_("It is too large to be a character."));
  const text = await file.text();
  const fromEntry = ({ id: _id, aliases: _aliases, [SAVED]: saved, ...cells }) => {
    const character = { ...asSaved(fields, cells), [SAVED]: { ...stamp, ...(isMap(saved) && saved) } };
    return parseCharacter(JSON.stringify(character));
  };
  const exported = readable(text);
  const characters = exported ? [exported] : (await readEntries(text)).map(fromEntry);
  return characters.filter((character) => ifWanted(character, stamp));
}

// A character from another game, or of another kind, is taken in only if the player says so.
export function ifWanted(character, stamp) {
  const { game, kind } = character[SAVED];
  const isOurs = game === stamp.game && kind === stamp.kind;
  const question = _("This is a “{kind}” from the game “{game}”. Import it anyway?", { kind, game });
  return isOurs || confirm(question) ? character : undefined;
}
