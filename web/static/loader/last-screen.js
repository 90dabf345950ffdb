// The last screen's route, heading and tabs, to show at once on the next visit while Python wakes.
// Python says what they are, in ui/shell/last_screen.py. Nothing is copied from the page.
const SCREEN = "salle-last-screen";
// Salle 1 kept a copy of the screen itself, private matter and all.
const FORMER = ["salle-screen", "salle-campaign"];

const version = () => document.querySelector('meta[name="salle-version"]').content;
const address = () => location.href.split(/[?#]/)[0].replace(/index\.html$/, "");

/** The screen that this very page last kept, if any. It can be asked for before there is a body. */
export function lastScreen() {
  try {
    for (const key of FORMER) localStorage.removeItem(key);
    const screen = JSON.parse(localStorage.getItem(SCREEN));
    return window.top === window && screen.address === address() && screen.version === version() ? screen : null;
  } catch {
    return null; // there is none, or storage is blocked
  }
}

export function keepScreen(screen) {
  if (window.top !== window) return;
  try {
    localStorage.setItem(SCREEN, JSON.stringify({ ...JSON.parse(screen), address: address(), version: version() }));
  } catch {
    // Storage is blocked or full, and the next visit does without.
  }
}
