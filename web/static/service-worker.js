// Keep one release of the site for offline use. The build puts RELEASE above this line.

const HOME = registration.scope;
// Caches belong to the whole origin, which other Salle sites may share.
const FAMILY = `salle ${HOME} `;
const CACHE = FAMILY + RELEASE.id;
const FILES = RELEASE.files.map((name) => HOME + name);
// A campaign's script-free pages, which change with each upload.
const STILL = /^(salle\.css|(matrix|standings|(sheets|gazette)\/(\d+|index|latest))\.html)$/;
// How long the end of the page is held back for, at most.
const PATIENCE = 3000;
const heldBack = new Set();

async function fetchPage() {
  // The browser's own copy usually spares a second download, but it or a CDN's may be stale.
  for (const [url, cache] of [[HOME, "no-cache"], [`${HOME}index.html`, "reload"]]) {
    const page = await (await fetch(url, { cache })).text();
    if (page.includes(`content="${RELEASE.pageVersion}"`) && page.includes("</body></html>")) {
      return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
    }
  }
  throw new Error("The host does not have this release's page yet.");
}

async function keepRelease() {
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "no-cache" })));
  await cache.put(HOME, page);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

/** The whole page, with a pause before its assets. See loader/ready-assets.js. */
async function inTwoParts(response, event) {
  const page = await response.blob();
  const { readable, writable } = new TransformStream();
  const asked = new Promise((release) => {
    heldBack.add(release);
    setTimeout(release, PATIENCE);
  });
  const send = async () => {
    await page.slice(0, RELEASE.assetsAt).stream().pipeTo(writable, { preventClose: true });
    await asked;
    await page.slice(RELEASE.assetsAt).stream().pipeTo(writable);
  };
  event.waitUntil(send().catch(() => {})); // the tab may be closed first
  return new Response(readable, { headers: response.headers });
}

function sendTheRest() {
  for (const release of heldBack) release();
  heldBack.clear();
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("message", ({ data }) => {
  if (data === "take over") skipWaiting();
  if (data === "send the rest") sendTheRest();
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const key = address === `${HOME}index.html` ? HOME : address;
  if (request.method === "GET" && address.startsWith(HOME) && STILL.test(address.slice(HOME.length))) {
    // Left to itself, a browser would guess how long an old copy stays good.
    return event.respondWith(fetch(new Request(request, { cache: "no-store" })));
  }
  // Anything else under this path is some other page's business.
  if (request.method !== "GET" || (key !== HOME && !FILES.includes(key))) return;
  const kept = caches.match(key, { cacheName: CACHE, ignoreVary: true });
  // A frame may wait out of sight, and would hold up its host's loading.
  const starting = key === HOME && request.destination === "document";
  event.respondWith(kept.then((response) => (response && starting ? inTwoParts(response, event) : (response ?? fetch(request)))));
});
