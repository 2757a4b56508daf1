// Waiting for saves, and showing any problems over the page.
const RETRY_MS = 1000;
const STOPPED = "The preview has stopped. Run rulebinder serve again.";

const panel = Object.assign(document.createElement("pre"), { role: "alert", hidden: true });
panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 99; max-height: 55vh; margin: 0;
  padding: 16px; overflow: auto; border-top: 4px solid #e5534b; background: #241b1a; color: #fff;
  font: 14px/1.45 ui-monospace, monospace; white-space: pre-wrap`;
document.body.append(panel);

export function showProblems(problems) {
  if (panel.textContent !== problems) panel.textContent = problems;
  panel.hidden = !problems;
}

// Calls `update` with the server's state now, and after each change. The server holds each request
// open until something changes. A hidden tab sends none, since a browser allows only six open
// requests to one server.
export async function followChanges(update, revision = "") {
  if (document.hidden) {
    const resume = () => followChanges(update, revision);
    return document.addEventListener("visibilitychange", resume, { once: true });
  }
  const state = await fetch(`/.preview/state.json?${revision}`)
    .then((response) => response.json())
    .catch(() => undefined);
  if (state) await update(state);
  else showProblems(STOPPED);
  return setTimeout(followChanges, state ? 0 : RETRY_MS, update, state?.revision);
}
