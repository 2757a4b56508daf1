// Downloading a build into the browser's storage. Both the page and the service worker do this, and
// Firefox has no modules in service workers, so it is a plain script that sets one global.
//
// A build is an `id`, and `files`: each file's hash, by its address from the scope.
globalThis.OfflineStore = class OfflineStore {
  static #PARALLEL_DOWNLOADS = 6;
  #scope;

  static prefixOf(scope) {
    return `rulebinder ${scope} `;
  }

  constructor(scope, build) {
    this.#scope = scope;
    this.cacheName = OfflineStore.prefixOf(scope) + build.id;
    this.files = new Map(Object.entries(build.files).map(([name, hash]) => [new URL(name, scope).href, hash]));
  }

  // The hash is part of the key, so a file that did not change is taken from the build before.
  keyOf(address) {
    return `${address}?${encodeURIComponent(this.files.get(address))}`;
  }

  // Goes on from wherever an earlier try stopped. The lock keeps two tabs from fetching the same files.
  download() {
    return navigator.locks.request(this.#scope, () => this.#downloadMissing());
  }

  async #downloadMissing() {
    const [cache, progress] = [await caches.open(this.cacheName), new BroadcastChannel(this.#scope)];
    const stored = new Set((await cache.keys()).map(({ url }) => url));
    const waiting = [...this.files.keys()].filter((address) => !stored.has(this.keyOf(address)));
    let done = this.files.size - waiting.length;
    const work = async () => {
      while (waiting.length > 0) {
        const address = waiting.pop();
        const key = this.keyOf(address);
        await cache.put(key, (await caches.match(key)) ?? (await this.#fetch(address)));
        progress.postMessage({ done: ++done, of: this.files.size });
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: OfflineStore.#PARALLEL_DOWNLOADS }, work));
    progress.close();
    const failure = ends.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
  }

  // The hash refuses a file from any other build. `no-store` tells the service worker to stand aside.
  async #fetch(address) {
    const response = await fetch(address.replace(/\/index\.html$/, "/"), {
      cache: "no-store",
      integrity: this.files.get(address),
    });
    // A browser refuses to show a page that was stored as a redirect.
    return new Response(await response.blob(), {
      headers: { "Content-Type": response.headers.get("Content-Type") },
    });
  }
};
