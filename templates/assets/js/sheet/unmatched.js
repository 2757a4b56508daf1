// Values that the form has no place for, as after a new edition. They stay until the player removes them.
import { isMap } from "./storage.js";

function fits(field, value) {
  return field.type === "group" ? isMap(value) : typeof value === "string";
}

export const hasItsShape = (field, value) =>
  value === undefined ||
  (field.many ? Array.isArray(value) && value.every((item) => fits(field, item)) : fits(field, value));

export function* unmatchedIn(slot, fields, ours = []) {
  for (const [name, value] of Object.entries(slot.get() ?? {}).filter(([key]) => !ours.includes(key))) {
    const [field, place] = [fields.find((one) => one.name === name), slot.member(name)];
    if (!field) {
      yield [place, "This sheet has no place for it."];
    } else if (field.type === "derived") {
      yield [place, "It is used in place of the formula."];
    } else if (!hasItsShape(field, value)) {
      yield [place, `${field.label} now holds another sort of value.`];
    } else if (field.type === "group") {
      for (const group of field.many ? place.items() : [place]) yield* unmatchedIn(group, field.fields);
    }
  }
}
