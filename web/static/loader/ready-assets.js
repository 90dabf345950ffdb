// An installed site keeps its assets unpacked too, so that a start need not wait for the page's own.
//
// The service worker still sends the whole page, as the browser's own Save must find it all. But it
// holds back the assets at the end, which are nearly all of it, until the page asks for the rest.
const CACHE = "salle-ready-assets";

/** The service worker that sent this page, if one did. A sandboxed frame may not even ask. */
const sender = () => origin !== "null" && navigator.serviceWorker?.controller;

const address = (build, name) => `/salle/${build}/${name}`;

export function askForTheRest() {
  if (sender()) sender().postMessage("send the rest");
}

/** The compiled `wasm`, the `runtime` script and the `library`, or null unless all are at hand. */
export async function readyAssets(build) {
  if (!sender()) return null;
  const read = (name, use) => caches.match(address(build, name), { cacheName: CACHE }).then(use);
  try {
    const [wasm, runtime, library] = await Promise.all([
      read("wasm", WebAssembly.compileStreaming),
      read("runtime", (kept) => kept.blob()),
      read("library", (kept) => kept.arrayBuffer()),
    ]);
    return { wasm, runtime, library };
  } catch {
    return null;
  }
}

/** They take the place of any other build's, as a snapshot does. */
export async function keepReadyAssets(build, { wasmBytes, runtime, library }) {
  const wasm = new Blob([wasmBytes], { type: "application/wasm" });
  try {
    await dropReadyAssets();
    const cache = await caches.open(CACHE);
    for (const [name, content] of Object.entries({ wasm, runtime, library })) {
      await cache.put(address(build, name), new Response(content));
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
