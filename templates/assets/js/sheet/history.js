// Undo and redo, for as long as the page is open. A character that does not exist is `undefined`.
import { isMap } from "./storage.js";

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// Makes the change `from` → `to` in `now`, leaving alone what another tab has changed meanwhile.
function carried(now, from, to) {
  if (isSame(now, from) || ![now, from, to].every(isMap)) return to;
  const result = { ...now };
  for (const key of Object.keys({ ...from, ...to })) {
    if (!isSame(from[key], to[key])) result[key] = carried(now[key], from[key], to[key]);
  }
  return result;
}

export class History {
  #storage;
  #done = [];
  #undone = [];

  constructor(storage) {
    this.#storage = storage;
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  // What is typed into one box without a break is one change.
  record(id, before, after, typedIn) {
    const last = this.#done.at(-1);
    if (typedIn && last?.typedIn === typedIn && !this.canRedo) last.after = after;
    else this.#done.push({ id, before, after, typedIn });
    this.#undone = [];
  }

  // These two return the id of the character that changed.
  undo() {
    return this.#move(this.#done, this.#undone, "after", "before");
  }

  redo() {
    return this.#move(this.#undone, this.#done, "before", "after");
  }

  #move(source, target, from, to) {
    const change = source.pop();
    const now = this.#storage.get(change.id);
    const next = carried(now, change[from], change[to]);
    if (next) this.#storage.set(change.id, next);
    else this.#storage.remove(change.id);
    target.push({ id: change.id, [from]: now, [to]: next });
    return change.id;
  }
}
