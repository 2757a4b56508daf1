// A place within a character. Each change starts from what is stored now, which another tab may have changed.
import { isMap } from "./storage.js";

export const listOf = (value) => (Array.isArray(value) ? value : []);
const mapOf = (value) => (isMap(value) ? value : {});
const isBlank = (value) =>
  value === undefined || value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

// The value after `change` has worked on a slot that holds it. Nothing is saved meanwhile.
export function changed(value, change) {
  const slot = new Slot(
    () => value,
    (next) => (value = next),
  );
  change(slot);
  return value;
}

export class Slot {
  // `path` gives the name by which Python reports on this place.
  constructor(get, set, path = () => []) {
    Object.assign(this, { get, set, path });
  }

  member(name) {
    const set = (value) => {
      const members = { ...mapOf(this.get()), [name]: value };
      if (isBlank(value)) delete members[name];
      this.set(members);
    };
    const get = () => (Object.hasOwn(mapOf(this.get()), name) ? this.get()[name] : undefined);
    return new Slot(get, set, () => [...this.path(), name]);
  }

  item(number) {
    const set = (value) =>
      this.set(listOf(this.get()).toSpliced(number, 1, ...(value === undefined ? [] : [value])));
    return new Slot(
      () => listOf(this.get())[number],
      set,
      () => [...this.path(), number],
    );
  }

  items() {
    return listOf(this.get()).map((_item, number) => this.item(number));
  }

  push(value) {
    this.set([...listOf(this.get()), value]);
  }

  // The row whose `key` cell holds `value`. It is stored only while it holds something more.
  row(key, value) {
    const number = () => listOf(this.get()).findIndex((row) => row?.[key] === value);
    const set = (row) => {
      const kept = Object.keys(row).length > 1 ? row : undefined;
      this.item(number() < 0 ? listOf(this.get()).length : number()).set(kept);
    };
    const get = () => listOf(this.get())[number()] ?? { [key]: value };
    return new Slot(get, set, () => [...this.path(), number() < 0 ? `@${value}` : number()]);
  }
}
