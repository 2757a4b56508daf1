// Replaces the offline copy of a site that was once served at this address, which would hide the preview.
self.skipWaiting();
self.addEventListener("activate", (event) => event.waitUntil(self.registration.unregister()));
