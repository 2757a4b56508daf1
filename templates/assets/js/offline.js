// "Keep offline", and the notice that a new edition is ready. The game's offline.js does the work.
import { button, currentGame, el, folderOf } from "./dom.js";

const FAILED = "The download did not finish. Check your connection and free space, and try again.";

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

async function offerEdition(worker) {
  if (!worker || (await settled(worker, "installed", "activated")) !== "installed") return;
  const notice = el(
    "div",
    { className: "rules" },
    "A new edition of these rules is ready. ",
    button("Switch to it", () => worker.postMessage("switch")),
  );
  document.querySelector(".edition")?.remove();
  document.querySelector("[data-game]").before(el("div", { className: "edition", role: "status" }, notice));
}

// Every open tab reloads together, so none is left showing one edition with another's files.
function followEditions(registration) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.addEventListener("updatefound", () => offerEdition(registration.installing));
  offerEdition(registration.waiting ?? registration.installing);
  registration.update().catch(() => "offline");
}

async function keep(scope, status) {
  const news = new BroadcastChannel(scope);
  news.addEventListener(
    "message",
    ({ data }) => (status.textContent = `Downloading: ${Math.floor((100 * data.done) / data.of)}%`),
  );
  navigator.storage?.persist?.();
  try {
    const registration = await navigator.serviceWorker.register(new URL("offline.js", scope), {
      updateViaCache: "none",
    });
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    if ((await settled(worker, "activated")) === "redundant") return false;
    followEditions(registration);
    return true;
  } catch {
    return false;
  } finally {
    news.close();
  }
}

async function forget(scope) {
  await (await registrationOf(scope))?.unregister();
  const names = (await caches.keys()).filter((name) => name.startsWith(`rulebinder ${scope} `));
  await Promise.all(names.map((name) => caches.delete(name)));
  location.reload();
}

function offer(place, scope, isKept, words = "") {
  const status = el(
    "span",
    { className: "status", role: "status" },
    isKept ? "This game works here with no connection." : words,
  );
  const start = async ({ target }) => {
    target.disabled = true;
    offer(place, scope, await keep(scope, status), FAILED);
  };
  place.replaceChildren(
    isKept ? button("Remove the offline copy", () => forget(scope)) : button("Keep offline", start),
    status,
  );
}

export async function startOffline() {
  const place = document.querySelector("[data-offline]");
  if (!currentGame()) return;
  const scope = folderOf(currentGame()).href;
  try {
    const registration = await registrationOf(scope);
    if (registration?.active) followEditions(registration);
    if (place) offer(place, scope, Boolean(registration?.active));
  } catch {
    place?.append(
      el(
        "span",
        { className: "status" },
        "To keep a game offline, open it over HTTPS in a window that is not private.",
      ),
    );
  }
}
