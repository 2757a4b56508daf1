// Following entries that a new edition has renamed. Python finds them by their aliases.
import { listOf, Slot } from "./slots.js";
import { SAVED } from "./storage.js";

const within = (slot, part) => (Array.isArray(slot.get()) ? slot.item(Number(part)) : slot.member(part));

// The character with each new id in place of the old one, in what was allowed anyway too.
export function withNewIds(character, { renamed, chosen }) {
  let result = character;
  const root = new Slot(
    () => result,
    (changed) => (result = changed),
  );
  const overrides = root.member(SAVED).member("overrides");
  for (const [path, id] of Object.entries(renamed)) {
    const slot = path.split(".").reduce(within, root);
    const oldKeys = [slot.get(), `${chosen[path].split(":")[0]}:${slot.get()}`];
    overrides.set(listOf(overrides.get()).map((key) => (oldKeys.includes(key) ? chosen[path] : key)));
    slot.set(id);
  }
  return result;
}
