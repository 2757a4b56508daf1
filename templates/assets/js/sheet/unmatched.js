// Values that the form has no place for, as after the game has changed. They stay until the player removes them.
import { isMap } from "./storage.js";
import { _ } from "../words.js";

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
      yield [place, _("This sheet has no place for it.")];
    } else if (field.type === "derived") {
      yield [place, _("It is used in place of the formula.")];
    } else if (!hasItsShape(field, value)) {
      yield [place, _("{field} now holds another sort of value.", { field: field.label })];
    } else if (field.type === "group") {
      for (const group of field.many ? place.items() : [place]) yield* unmatchedIn(group, field.fields);
    }
  }
}
