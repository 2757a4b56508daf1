// Stores one build of one game. BUILD is written above this: an id, and each file's hash.
const { BUILD } = self;
const CACHE_PREFIX = `rulebinder ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD.id;
const PARALLEL_DOWNLOADS = 6;
const files = new Map(
  Object.entries(BUILD.files).map(([name, hash]) => [new URL(name, location).href, hash]),
);
const news = new BroadcastChannel(self.registration.scope);

// The hash is part of the key, so a file that did not change is taken from the build before.
const keyOf = (address) => `${address}?${encodeURIComponent(files.get(address))}`;

async function download(address) {
  const response = await fetch(address.replace(/\/index\.html$/, "/"), {
    cache: "no-cache",
    integrity: files.get(address),
  });
  // A browser refuses to show a page that was stored as a redirect.
  return new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") },
  });
}

// If any file fails or is from another build, this one is dropped and the old one stays.
async function downloadAll() {
  const [cache, waiting] = [await caches.open(CACHE), [...files.keys()]];
  const work = async () => {
    while (waiting.length > 0) {
      const address = waiting.pop();
      await cache.put(keyOf(address), (await caches.match(keyOf(address))) ?? (await download(address)));
      news.postMessage({ done: files.size - waiting.length, of: files.size });
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work)).catch((error) => {
    waiting.length = 0;
    throw error;
  });
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function missing() {
  const page = `<!doctype html><html lang="${BUILD.language}"><meta name="viewport" content="width=device-width"><title>${BUILD.words.title}</title>
    <p>${BUILD.words.missing} <a href="${self.registration.scope}">${BUILD.words.home}</a>.`;
  return new Response(page, { status: 404, headers: { "Content-Type": "text/html" } });
}

async function answer(request, address) {
  return (
    (await caches.match(keyOf(address), { cacheName: CACHE })) ??
    fetch(request, { integrity: files.get(address) })
  );
}

self.addEventListener("install", (event) => event.waitUntil(downloadAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (files.has(address)) {
    event.respondWith(answer(event.request, address));
  } else if (files.has(`${address}/index.html`)) {
    event.respondWith(Response.redirect(`${address}/`));
  } else if (address.startsWith(self.registration.scope) && address.endsWith("/index.html")) {
    event.respondWith(missing());
  }
});
