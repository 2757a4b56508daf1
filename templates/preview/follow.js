// Added to each page by `rulebinder serve`. It shows each good build, and any problems.
import { fetchPage, patch } from "./patch.js";

const RETRY_MS = 1000;
let { build } = document.querySelector("[data-build]").dataset;
let shown = await fetchPage();

const panel = Object.assign(document.createElement("pre"), { role: "alert", hidden: true });
panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 99; max-height: 55vh; margin: 0;
  padding: 16px; overflow: auto; border-top: 4px solid #e5534b; background: #241b1a; color: #fff;
  font: 14px/1.45 ui-monospace, monospace; white-space: pre-wrap`;
document.body.append(panel);

document.querySelector("[data-offline]")?.style.setProperty("display", "none");

async function updateInPlace() {
  const latest = await fetchPage();
  if (shown?.build !== build || !latest || !patch(shown, latest)) return false;
  [shown, build] = [latest, latest.build];
  return true;
}

// The server holds each request open until something changes. A hidden tab sends none,
// since a browser allows only six open requests to one server.
async function follow(turn = "") {
  if (document.hidden)
    return document.addEventListener("visibilitychange", () => follow(turn), { once: true });
  const stopped = { build, problems: "The preview has stopped. Run rulebinder serve again." };
  const state = await fetch(`/.preview/state.json?${turn}`)
    .then((response) => response.json())
    .catch(() => stopped);
  if (state.build !== build && !(await updateInPlace())) return location.reload();
  if (panel.textContent !== state.problems) panel.textContent = state.problems;
  panel.hidden = !state.problems;
  return setTimeout(follow, state === stopped ? RETRY_MS : 0, state.turn);
}

follow();
