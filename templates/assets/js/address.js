// A calculator's state in the page's address, so that a link shares a calculation.

export function readAddress(prefix) {
  const query = new URLSearchParams(location.search);
  const keys = [...query.keys()].filter((key) => key.startsWith(prefix));
  return new Map(keys.map((key) => [key.slice(prefix.length), query.getAll(key)]));
}

// A key with no values is taken out.
export function writeAddress(prefix, state) {
  const address = new URL(location.href);
  for (const [key, values] of state) {
    address.searchParams.delete(prefix + key);
    for (const value of values) address.searchParams.append(prefix + key, value);
  }
  history.replaceState(history.state, "", address);
}
