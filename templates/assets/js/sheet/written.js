// A character as a designer writes it in a game's entries, turned into what the sheet would have saved.
// Only its shape changes here. Python finds the entries and choices that it names.
import { _ } from "../words.js";
import { isMap, LARGEST, SAVED } from "./storage.js";

// A text box cannot hold a link, so it gets the link's words.
const WIKI_LINK = /!?\[\[(?:[^\]|]*\||[a-z_]+:(?! ))?([^\]|]+)\]\]/g;
const NOTHING = /^(none|null|~|[-–—])$/i;
const WORDS = new Set(["text", "markdown", "choice", "link"]);

// `{Dodge: 3}` and `[Dodge]` as the full rows that they stand for.
function keyedRows({ key, firstColumn }, written) {
  if (!isMap(written)) return [written].flat().map((row) => (typeof row === "string" ? { [key]: row } : row));
  return Object.entries(written).map(([name, cells]) => ({ [key]: name, ...(isMap(cells) ? cells : { [firstColumn]: cells }) }));
}

function one(field, written) {
  if (isMap(written)) return asSaved(field.fields, written);
  if (typeof written !== "string") return written;
  if (!WORDS.has(field.holds) && NOTHING.test(written)) return "";
  return (field.holds === "markdown" ? written.replaceAll(WIKI_LINK, "$1") : written).trimEnd();
}

function value(field, written) {
  if (!field?.many || written === "") return field ? one(field, written) : written;
  return (field.key ? keyedRows(field, written) : [written].flat()).map((item) => one(field, item));
}

// Whatever no field has a place for is kept as it is.
export function asSaved(fields, entry) {
  const cells = Object.entries(entry).map(([name, written]) => [name, value(fields.find((field) => field.name === name), written)]);
  return Object.fromEntries(cells.filter(([, cell]) => cell !== ""));
}

// Anchors can make a short file stand for a vast one.
function checkSize(entries) {
  let size = 0;
  JSON.stringify(entries, (key, part) => {
    size += key.length + (typeof part === "string" ? part.length : 1);
    if (size > LARGEST) throw new Error(_("It is too large to be a character."));
    return part;
  });
}

// The entries in a file of YAML, with every value as text. Throws with a reason for the player.
export async function readEntries(text) {
  const { FAILSAFE_SCHEMA, loadAll, mergeTag } = await import("../../js-yaml/js-yaml.js");
  let entries;
  try {
    entries = loadAll(text, { schema: FAILSAFE_SCHEMA.withTags(mergeTag) }).flat();
  } catch (error) {
    throw new Error(_("It is not a character: line {number} cannot be read.", { number: (error.mark?.line ?? 0) + 1 }), { cause: error });
  }
  if (entries.length === 0 || !entries.every((entry) => isMap(entry) && (typeof entry.name === "string" || isMap(entry[SAVED]))))
    throw new Error(_("It is not a character. Each entry needs a name."));
  checkSize(entries);
  return entries;
}
