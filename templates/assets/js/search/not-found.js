// The "not found" page: names that are near to the address that was asked for.
import { currentGame } from "../dom.js";
import { wordsOf } from "../matching.js";
import { loadSite, openIndex } from "./game-index.js";
import { inOrder, Results } from "./results.js";

const MOST_SUGGESTED = 8;

export async function suggestNames(root) {
  const query = new URLSearchParams(location.search);
  const path = query.get("address") ?? "";
  const words = wordsOf(path.replace(/(\/index)?(\.html)?\/*$/, "").split("/").at(-1));
  root.querySelector("[data-address]").textContent = path;
  root.querySelector("[data-search]").dataset.search = words.join(" ");
  root.querySelector("[data-not-kept]").hidden = !query.has("offline");

  const games = (await loadSite()).games.filter(({ id }) => [id, ""].includes(currentGame()));
  const opened = await Promise.allSettled(games.map(({ id }) => openIndex(id)));
  const near = (text) => inOrder(opened.map(({ value }) => value?.findNames(text) ?? []));
  const matches = [words.join(" "), ...words].filter((text) => text.length > 2).flatMap(near);
  const [results, place] = [new Results(), root.querySelector("[data-near]")];
  await results.replace(matches.slice(0, MOST_SUGGESTED));
  place.append(results.element);
  place.hidden = matches.length === 0;
}
