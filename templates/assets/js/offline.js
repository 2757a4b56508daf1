// _("Keep offline"), and the notice that an update is ready. The game's offline.js does the work.
import { button, currentGame, el, folderOf } from "./dom.js";
import { _ } from "./words.js";

async function registrationOf(scope) {
  const found = await navigator.serviceWorker.getRegistration(scope);
  return found?.scope === scope ? found : undefined;
}

// Resolves to the state in which the worker comes to rest.
function settled(worker, ...states) {
  return new Promise((resolve) => {
    const look = () => [...states, "redundant"].includes(worker.state) && resolve(worker.state);
    worker.addEventListener("statechange", look);
    look();
  });
}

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
function watchForUpdates(registration) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.addEventListener("updatefound", () => offerUpdate(registration.installing));
  offerUpdate(registration.waiting ?? registration.installing);
  registration.update().catch(() => "offline");
}

async function download(scope, status) {
  const news = new BroadcastChannel(scope);
  news.addEventListener(
    "message",
    ({ data }) => (status.textContent = _("Downloading: {percent}%", { percent: Math.floor((100 * data.done) / data.of) })),
  );
  navigator.storage?.persist?.();
  try {
    const registration = await navigator.serviceWorker.register(new URL("offline.js", scope), {
      updateViaCache: "none",
    });
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    if ((await settled(worker, "activated")) === "redundant") return false;
    watchForUpdates(registration);
    return true;
  } catch {
    return false;
  } finally {
    news.close();
  }
}

async function removeCopy(scope) {
  await (await registrationOf(scope))?.unregister();
  const names = (await caches.keys()).filter((name) => name.startsWith(`rulebinder ${scope} `));
  await Promise.all(names.map((name) => caches.delete(name)));
  location.reload();
}

function offer(place, scope, isKept, words = "") {
  const status = el(
    "span",
    { className: "status", role: "status" },
    isKept ? _("This game works here with no connection.") : words,
  );
  const start = async ({ target }) => {
    target.disabled = true;
    const failure = _("The download did not finish. Check your connection and free space, and try again.");
    offer(place, scope, await download(scope, status), failure);
  };
  place.replaceChildren(
    isKept ? button(_("Remove the offline copy"), () => removeCopy(scope)) : button(_("Keep offline"), start),
    status,
  );
}

export async function startOffline() {
  const place = document.querySelector("[data-offline]");
  if (!currentGame()) return;
  const scope = folderOf(currentGame()).href;
  try {
    const registration = await registrationOf(scope);
    if (registration?.active) watchForUpdates(registration);
    if (place) offer(place, scope, Boolean(registration?.active));
  } catch {
    place?.append(
      el(
        "span",
        { className: "status" },
        _("To keep a game offline, open it over HTTPS in a window that is not private."),
      ),
    );
  }
}
