// The handbook's pages for one chapter, which is named after the address's "#".
// Saving another chapter's file turns to that chapter.
import { followChanges, showProblems } from "./changes.js";

const [chooser, status, siteLink, desk] = ["select", "[role=status]", "header a", "main"].map(
  (selector) => document.querySelector(selector),
);
let shownChapter;
let shownBuild;
let problems = "";
let failure = "";
let lastRequest = 0;

async function show() {
  const request = ++lastRequest;
  status.textContent = desk.children.length
    ? "Laying out…"
    : "Laying out the whole book, to number its pages. Later saves are much quicker.";
  const answer = await fetch(`pages.json?${location.hash.slice(1)}`)
    .then((response) => response.json())
    .catch(() => ({ failure: "The pages could not be made. See the terminal.", pages: [] }));
  const images = await Promise.all(answer.pages.map(imageOf));
  if (request !== lastRequest) return;
  failure = answer.failure;
  report();
  status.textContent = "";
  if (failure) return;

  const [first, last] = [answer.pages[0].number, answer.pages.at(-1).number];
  status.textContent = first === last ? `Page ${first}` : `Pages ${first} to ${last}`;
  chooser.replaceChildren(...answer.chapters.map(([path, title]) => new Option(title, path)));
  chooser.value = answer.chapter;
  siteLink.href = `/${answer.chapter}/`;
  const old = new Set([...desk.children].map((image) => image.src));
  desk.replaceChildren(...images);
  if (answer.chapter !== shownChapter) scrollTo(0, 0);
  else reveal(images.filter((image) => !old.has(image.src)));
  shownChapter = answer.chapter;
}

// It is decoded before it is shown, so that the pages do not flicker.
async function imageOf({ number, name, width, height, text }) {
  const image = Object.assign(new Image(width, height), { src: `pages/${name}`, alt: text });
  image.className = number % 2 ? "right" : "left";
  await image.decode().catch(() => undefined);
  return image;
}

// Scrolls to the first changed page, unless one of them is in view.
function reveal(changed) {
  const boxes = changed.map((image) => image.getBoundingClientRect());
  if (!boxes.some((box) => box.top < innerHeight && box.bottom > 0)) changed[0]?.scrollIntoView();
}

function report() {
  showProblems([failure, problems].filter(Boolean).join("\n\n"));
}

chooser.addEventListener("change", () => (location.hash = chooser.value));
addEventListener("hashchange", show);

followChanges(async (state) => {
  problems = state.problems;
  report();
  if (state.build === shownBuild) return;
  if (shownBuild && state.edited) history.replaceState(null, "", `#${state.edited}`);
  shownBuild = state.build;
  await show();
});
