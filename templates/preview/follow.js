// Added to each page by `rulebinder serve`. It shows each good build, and any problems.
import { followChanges, showProblems } from "./changes.js";
import { fetchPage, patch } from "./patch.js";

let { build } = document.querySelector("[data-build]").dataset;
let shown = await fetchPage();

document.querySelector("[data-offline]")?.style.setProperty("display", "none");

const bookLink = Object.assign(document.createElement("a"), {
  href: `/.preview/book.html#${location.pathname.slice(1)}`,
  textContent: "Book pages",
});
bookLink.style.cssText = `position: fixed; left: 16px; bottom: 16px; z-index: 98; padding: 8px 14px;
  border: 1px solid #fff6; border-radius: 20px; background: #211e1b; color: #fff;
  font: 14px system-ui, sans-serif`;
document.body.append(bookLink);

async function updateInPlace() {
  const latest = await fetchPage();
  if (shown?.build !== build || !latest || !patch(shown, latest)) return false;
  [shown, build] = [latest, latest.build];
  return true;
}

followChanges(async (state) => {
  if (state.build !== build && !(await updateInPlace())) location.reload();
  else showProblems(state.problems);
});
