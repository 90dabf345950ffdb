// The edition that lies beside a hosted page. What it means is for Python to say.

// How long after loading a start waits for it. One that comes later is handed over then.
const PATIENCE = 2500;

// Under another name, this is a saved copy with no site beside it. A sandboxed frame may not ask.
const hasFolder = /^https?:/.test(origin) && /\/(index\.html)?$/.test(location.pathname);

/** Its text, or "" if it cannot be had. No cache may answer, as a host's dates prove nothing. */
async function fetchEdition() {
  try {
    const response = await fetch("edition.json", { cache: "no-store" });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}

/** Gives a function for what there is to start with, and calls `onNews` with each change after. */
export function followEdition(onNews) {
  if (!hasFolder) return async () => "";
  let latest = "";
  let started = false;
  const look = async () => {
    const text = await fetchEdition();
    if (!text || text === latest) return;
    latest = text;
    if (started) onNews(text);
  };
  const first = Promise.race([look(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  // An installed app can stay open for weeks without loading the page again.
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  // A link to the site, opened in the tab that has it already, loads nothing.
  addEventListener("hashchange", () => /^#\/(me$|seat\/)/.test(location.hash) && look());
  return async () => {
    await first;
    started = true;
    return latest;
  };
}
