// The offline copy of one game, or of the pages outside the games.
//
// Firefox ends a service worker's install after about a minute, so the page does the downloading, and
// the next page goes on with it. The worker's own install then finds nothing left to fetch.
import { fetchOk } from "../dom.js";
// oxlint-disable-next-line no-unassigned-import -- it is no module, and sets a global
import "./store.js";

const { OfflineStore } = globalThis;

// Resolves to the state in which the worker comes to rest.
export function settled(worker, ...states) {
  return new Promise((resolve) => {
    const look = () => [...states, "redundant"].includes(worker.state) && resolve(worker.state);
    worker.addEventListener("statechange", look);
    look();
  });
}

export class OfflineCopy {
  constructor(folder) {
    this.scope = folder.href;
  }

  async registration() {
    const found = await navigator.serviceWorker.getRegistration(this.scope);
    return found?.scope === this.scope ? found : undefined;
  }

  // Whether the reader has asked for it, even if it is not yet whole.
  async isWanted() {
    return (await this.#cacheNames()).length > 0;
  }

  // Fetches what is missing of the latest build, and resolves once its worker is ready.
  async download() {
    const list = await fetchOk(`${this.scope}offline.json`, { cache: "no-store" });
    await new OfflineStore(this.scope, await list.json()).download();
    const known = await this.registration();
    const registration = await (known?.active
      ? known.update()
      : navigator.serviceWorker.register(`${this.scope}offline.js`, { updateViaCache: "none" }));
    const worker = registration.active ?? registration.installing ?? registration.waiting;
    if ((await settled(worker, "activated")) === "redundant") throw new Error("The worker was not installed.");
  }

  async remove() {
    await (await this.registration())?.unregister();
    await Promise.all((await this.#cacheNames()).map((name) => caches.delete(name)));
  }

  async #cacheNames() {
    return (await caches.keys()).filter((name) => name.startsWith(OfflineStore.prefixOf(this.scope)));
  }
}
