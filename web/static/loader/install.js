// Let a hosted page install and open offline, and offer each new version in #update.

// Added only to a hosted page, so that a file or a frame never asks for them.
const LINKS = { manifest: "manifest.webmanifest", "apple-touch-icon": "apple-touch-icon.png" };

const showNotice = (shown) => document.getElementById("update")?.toggleAttribute("hidden", !shown);

/** Undo `offerInstall` in a copy that was saved from a hosted page. */
export function forgetInstall() {
  for (const rel in LINKS) document.querySelector(`link[rel="${rel}"]`)?.remove();
  showNotice(false);
}

/** Resolves to whether a service worker will keep the site. */
export async function offerInstall() {
  // Under another name, this is a saved copy with no site beside it.
  if (!/^https?:$/.test(location.protocol) || !/\/(index\.html)?$/.test(location.pathname)) return false;
  for (const [rel, href] of Object.entries(LINKS)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  try {
    watchForUpdates(await navigator.serviceWorker.register("service-worker.js"));
    return true;
  } catch (error) {
    console.info("Salle will not be kept for offline use here.", error);
    return false;
  }
}

function watchForUpdates(registration) {
  const check = () => {
    // The very first worker also waits for a moment, with no older one active.
    if (registration.waiting && registration.active) showNotice(true);
  };
  const follow = () => registration.installing?.addEventListener("statechange", check);
  check();
  follow();
  registration.addEventListener("updatefound", follow);

  // An installed app can stay open for weeks without loading the page again.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {}); // offline: next time
  });

  document.addEventListener("click", async ({ target }) => {
    if (!target.closest?.("#update-now")) return;
    if ((await window.salle.mayReload?.()) === false) return; // it has work that is not saved
    const worker = registration.waiting;
    if (!worker) return location.reload(); // another tab has updated already
    worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
    worker.postMessage("take over");
  });
}
