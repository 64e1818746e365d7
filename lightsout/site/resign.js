// What `lightsout serve` gives as its service worker. One that an earlier visit left on this port
// would go on answering for whatever is served here next, so this takes its place and leaves.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(resign()));

async function resign() {
  await caches.delete(`lightsout:${registration.scope}`);
  await registration.unregister();
}
