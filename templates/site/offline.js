// Serves one stored build of one game, or of the pages outside the games.
// BUILD and assets/js/offline/store.js are written above this.
const { BUILD, OfflineStore } = self;
const { scope } = self.registration;
const store = new OfflineStore(scope, BUILD);

function fileAt(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, "/index.html");
}

const isOtherBuild = (name) => name.startsWith(OfflineStore.prefixOf(scope)) && name !== store.cacheName;

async function dropOtherBuilds() {
  await Promise.all((await caches.keys()).filter(isOtherBuild).map((name) => caches.delete(name)));
  await self.clients.claim();
}

function notKept(file) {
  const query = new URLSearchParams({ address: decodeURI(file.slice(scope.length)), offline: "" });
  return Response.redirect(`${scope}${BUILD.not_found}?${query}`);
}

// The site's worker also sees the pages of games that are not kept, which must not get older scripts.
async function isForStoredPage({ request, clientId }) {
  if (BUILD.is_game || request.mode === "navigate") return true;
  // `clients.get` would wait for a calculator's worker to start, which is itself waiting for this file.
  const client = (await self.clients.matchAll({ type: "all" })).find(({ id }) => id === clientId);
  return !client || store.files.has(fileAt(client.url));
}

async function answer(event, file) {
  const { request } = event;
  if (store.files.has(file) && (await isForStoredPage(event))) {
    const stored = await caches.match(store.keyOf(file), { cacheName: store.cacheName });
    return stored ?? fetch(request, { integrity: store.files.get(file) });
  }
  if (store.files.has(`${file}/index.html`)) return Response.redirect(`${file}/`);
  if (request.mode !== "navigate") {
    // A search across games reads the other games' stored indexes.
    return fetch(request).catch(async () => (await caches.match(file, { ignoreSearch: true })) ?? Response.error());
  }
  // A page that is new since this build would not work with this build's other files.
  if (BUILD.is_game && file.endsWith("/index.html")) return notKept(file);
  return fetch(request).catch(() => notKept(file));
}

// If any file fails or is from another build, this worker is dropped and the old one stays.
self.addEventListener("install", (event) => event.waitUntil(store.download()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { url, method, cache } = event.request;
  const isOurs = method === "GET" && url.startsWith(new URL(BUILD.is_game ? ".." : ".", scope).href);
  if (isOurs && cache !== "no-store") event.respondWith(answer(event, fileAt(url)));
});
