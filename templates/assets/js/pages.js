// Another page's rules, fetched to be shown on this one.
import { memoize } from "./memoize.js";

async function load(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`error ${response.status}`);
  const rules = new DOMParser()
    .parseFromString(await response.text(), "text/html")
    .querySelector("[data-game]");
  for (const name of ["href", "src"]) {
    for (const element of rules.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name), address));
    }
  }
  rules.dataset.engine = new URL(rules.dataset.engine, address);
  return rules;
}

const fetched = memoize(load);

export async function rulesAt(link) {
  return (await fetched(link.origin + link.pathname)).cloneNode(true);
}
