// Checks a message to or from Python against its shape, which calculators/messages.py defines.

export function fits(value, [type, ...parts]) {
  const actual = value === null ? "null" : Array.isArray(value) ? "list" : typeof value;
  switch (type) {
    case "either":
      return parts.some((option) => fits(value, option));
    case "object": {
      const [keys, required] = parts;
      if (actual !== "object" || !required.every((key) => key in value)) return false;
      return Object.entries(value).every(([key, part]) => Object.hasOwn(keys, key) && fits(part, keys[key]));
    }
    case "mapping":
      return actual === "object" && Object.values(value).every((part) => fits(part, parts[0]));
    case "list":
      return actual === "list" && value.every((part) => fits(part, parts[0]));
    case "tuple":
      return actual === "list" && value.length === parts.length && value.every((part, i) => fits(part, parts[i]));
    default:
      return type === "any" || type === actual;
  }
}
