// "Keep offline", and the notice that an update is ready.
import { button, currentGame, el, folderOf, SITE } from "../dom.js";
import { _ } from "../words.js";
import { OfflineCopy, settled } from "./copy.js";

const site = new OfflineCopy(SITE);
// With no connection nothing can be fetched. The next page tries again.
const untilNextPage = () => undefined;

async function offerUpdate(worker) {
  if (!worker || (await settled(worker, "installed", "activated")) !== "installed") return;
  const notice = el(
    "div",
    { className: "rules" },
    _("A new edition of these rules is ready."),
    " ",
    button(_("Switch to it"), () => worker.postMessage("switch")),
  );
  document.querySelector(".update-notice")?.remove();
  document.querySelector("[data-game]").before(el("div", { className: "update-notice", role: "status" }, notice));
}

// Every open tab reloads together, so none is left showing one build with another's files.
async function watchForUpdates(copy) {
  const registration = await copy.registration();
  let downloading;
  const onFound = () => {
    offerUpdate(registration.installing ?? registration.waiting);
    if (registration.installing) downloading ??= copy.download().catch(untilNextPage);
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.addEventListener("updatefound", onFound);
  onFound();
  registration.update().catch(untilNextPage);
}

async function remove(game) {
  await game.remove();
  const isOtherGame = ({ scope }) => scope !== site.scope && new URL("..", scope).href === site.scope;
  if (!(await navigator.serviceWorker.getRegistrations()).some(isOtherGame)) await site.remove();
  location.reload();
}

// Only a game's home page has a place for this.
function showOffer(words, ...buttons) {
  const status = el("span", { className: "status", role: "status" }, words);
  document.querySelector("[data-offline]")?.replaceChildren(...buttons, status);
  return status;
}

function showKept(game) {
  const words = _("This game works here with no connection. Its PDFs are not kept.");
  showOffer(words, button(_("Remove the offline copy"), () => remove(game)));
}

async function download(game) {
  const stop = button(_("Stop downloading"), () => remove(game));
  const status = showOffer("", stop);
  const progress = new BroadcastChannel(game.scope);
  progress.addEventListener("message", ({ data: { done, of } }) => {
    status.textContent = _("Downloading: {percent}%. You can go on reading.", { percent: Math.floor((100 * done) / of) });
  });
  try {
    await game.download();
    await site.download();
    await watchForUpdates(game);
    showKept(game);
  } catch {
    const words = _("The download did not finish. Check your connection and free space, and try again.");
    showOffer(words, button(_("Keep offline"), () => download(game)), stop);
  } finally {
    progress.close();
  }
}

async function startInGame(game) {
  const keep = () => {
    navigator.storage?.persist?.();
    download(game);
  };
  if ((await game.registration())?.active) {
    watchForUpdates(game);
    showKept(game);
    const home = await site.registration();
    (home?.active ? home.update() : site.download()).catch(untilNextPage);
  } else if (await game.isWanted()) {
    download(game);
  } else {
    showOffer("", button(_("Keep offline"), keep));
    addEventListener("appinstalled", keep);
  }
}

export async function startOffline() {
  try {
    if (currentGame()) await startInGame(new OfflineCopy(folderOf(currentGame())));
    else if ((await site.registration())?.active) await watchForUpdates(site);
  } catch {
    showOffer(_("To keep a game offline, open it over HTTPS in a window that is not private."));
  }
}
