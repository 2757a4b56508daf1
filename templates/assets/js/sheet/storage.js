// The characters in this browser. Each has a key of its own, so two tabs never overwrite each other's.
import { currentGame, folderOf } from "../dom.js";
import { _ } from "../words.js";

export const SAVED = "live-sheet";
export const FORMAT = 1;
export const LARGEST = 1_000_000; // bytes

export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const asTyped = (_key, value) => (["number", "boolean"].includes(typeof value) ? String(value) : value);

// Throws, with a reason for the player, unless the text is a character that this page can read.
export function parseCharacter(text) {
  let character;
  try {
    character = JSON.parse(text, asTyped);
  } catch {
    character = null;
  }
  if (!isMap(character?.[SAVED])) throw new Error(_("It is not a character that was exported from a sheet."));
  if (character[SAVED].format !== String(FORMAT))
    throw new Error(_("It was saved by a newer version of this site."));
  character[SAVED].format = FORMAT;
  return character;
}

export function readable(text) {
  try {
    return parseCharacter(text);
  } catch {
    return undefined;
  }
}

export const nameOf = (character) =>
  (typeof character.name === "string" && character.name.trim()) || _("Unnamed");

export class CharacterStorage {
  #prefix = `rulebinder character ${folderOf(currentGame()).pathname} `;
  // Whatever the browser refused to store lasts as long as the page.
  #unsaved = new Map();
  #isBlocked = false;
  #unreadable = 0;
  #lastAdded = 0;

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  get warning() {
    if (this.#isBlocked)
      return _("This browser blocks storage, so nothing here is saved. Export each character to keep it.");
    if (this.hasUnsaved)
      return _("This browser’s storage is full, so your last changes are not saved. Export the character to keep them.");
    return this.#unreadable > 0
      ? _("A stored character cannot be read by this edition. It has been left as it is.")
      : "";
  }

  // Whether a change to that key of the browser's storage could touch a character. Null is every key.
  owns(key) {
    return key?.startsWith(this.#prefix) ?? true;
  }

  // The character as it was, if another tab's change to the storage was to that one.
  before({ key, oldValue }, id) {
    return key === this.#prefix + id ? readable(oldValue) : undefined;
  }

  #storage(act) {
    try {
      return act(localStorage);
    } catch (error) {
      this.#isBlocked ||= error.name !== "QuotaExceededError";
      return undefined;
    }
  }

  all() {
    const keys = this.#storage(Object.keys)?.filter((key) => key.startsWith(this.#prefix)) ?? [];
    const ids = new Set([...keys.map((key) => key.slice(this.#prefix.length)), ...this.#unsaved.keys()]);
    const found = [...ids]
      .toSorted()
      .map((id) => [id, this.get(id)])
      .filter(([, character]) => character);
    this.#unreadable = ids.size - found.length;
    return found;
  }

  get(id) {
    return readable(this.#unsaved.get(id) ?? this.#storage((stored) => stored.getItem(this.#prefix + id)));
  }

  set(id, character) {
    this.#unsaved.set(id, JSON.stringify(character));
    this.#storage((stored) => {
      stored.setItem(this.#prefix + id, this.#unsaved.get(id));
      this.#unsaved.delete(id);
    });
  }

  add(character) {
    // Ids sort in the order of adding, even within one millisecond.
    this.#lastAdded = Math.max(Date.now(), this.#lastAdded + 1);
    const id = this.#lastAdded.toString(36) + Math.random().toString(36).slice(2, 6);
    this.set(id, character);
    return id;
  }

  remove(id) {
    this.#unsaved.delete(id);
    this.#storage((stored) => stored.removeItem(this.#prefix + id));
  }
}
