// Following entries that a new edition has renamed, or that a file names in its own way. Python finds them.
import { changed, listOf } from "./slots.js";
import { SAVED } from "./storage.js";

const within = (slot, part) => (Array.isArray(slot.get()) ? slot.item(Number(part)) : slot.member(part));

// The character with each new id in place of the old one, in what was allowed anyway too.
export function withNewIds(character, { renamed, chosen }) {
  return changed(character, (root) => {
    const overrides = root.member(SAVED).member("overrides");
    for (const [path, id] of Object.entries(renamed)) {
      const slot = path.split(".").reduce(within, root);
      const oldKeys = chosen[path] ? [slot.get(), `${chosen[path].split(":")[0]}:${slot.get()}`] : [];
      overrides.set(listOf(overrides.get()).map((key) => (oldKeys.includes(key) ? chosen[path] : key)));
      slot.set(id);
    }
  });
}
