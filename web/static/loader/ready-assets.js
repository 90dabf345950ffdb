// An installed site keeps its assets and its snapshot unpacked too, so that a start waits for neither.
//
// The service worker still sends the whole page, as the browser's own Save must find it all. But it
// holds back the assets at the end, which are nearly all of it, until the page asks for the rest.
const CACHE = "salle-ready-assets";

/** The service worker that sent this page, if one did. A sandboxed frame may not even ask. */
const sender = () => origin !== "null" && navigator.serviceWorker?.controller;

const address = (key, name) => `/salle/${encodeURIComponent(key)}/${name}`;

// A response's own arrayBuffer() does not know its length, and copies it all once more.
const bytesOf = async (kept) => (await kept.blob()).arrayBuffer();

export function askForTheRest() {
  if (sender()) sender().postMessage("send the rest");
}

/** The compiled `wasm`, the `runtime` script, the `library` and a promise of the `snapshot`; or else null. */
export async function readyAssets(key) {
  if (!sender()) return null;
  const read = async (name, use) => caches.match(address(key, name), { cacheName: CACHE }).then(use);
  // The largest is needed last, and a start can do without it.
  const snapshot = read("snapshot", bytesOf).catch(() => null);
  try {
    const [wasm, runtime, library] = await Promise.all([
      read("wasm", WebAssembly.compileStreaming),
      read("runtime", (kept) => kept.blob()),
      read("library", bytesOf),
    ]);
    return { wasm, runtime, library, snapshot };
  } catch {
    return null;
  }
}

/** They take the place of any under another key. */
export async function keepReadyAssets(key, { wasmBytes, runtime, library, snapshot }) {
  const wasm = new Blob([wasmBytes], { type: "application/wasm" });
  try {
    await dropReadyAssets();
    const cache = await caches.open(CACHE);
    for (const [name, content] of Object.entries({ wasm, runtime, library, snapshot })) {
      await cache.put(address(key, name), new Response(content));
    }
  } catch (error) {
    console.debug("Doing without ready assets.", error);
    await dropReadyAssets();
  }
}

/** Resolves to whether there were any. */
export async function dropReadyAssets() {
  try {
    return await caches.delete(CACHE);
  } catch {
    return false; // this page has no caches
  }
}
