// Carry taps to Python one at a time, and act on its replies. No rule of play lives in a script.
import { carry } from "./carried.js";
import { lock, unlock } from "./cipher.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { dropDrafts, keepDrafts, leftDrafts, ownDrafts } from "./drafts.js";
import { followEdition } from "./edition.js";
import { anythingTyped, listenToFields, typedSinceLastTime } from "./fields.js";
import { listenToGrid } from "./grid.js";
import { keepInTab, listenToFolds, openFolds, recallInTab } from "./memory.js";
import { download, listenToOutlets, savePage } from "./outlets.js";
import { paint } from "./paint.js";
import { listenToPastes } from "./pastes.js";
import { currentRoute, fitToHost, frameAsEmbed, listenToRoutes, onlyWatching, showRoute } from "./routes.js";
import { saveSite } from "./site.js";
import { Store } from "./store.js";
import { announceTab, otherTabs } from "./tab.js";

const embedded = frameAsEmbed();
const app = document.getElementById("app");
const carried = document.getElementById("carried");
const waiting = [];
let answer = null;
let running = null;
let chore = 0;
let carrying = 0;
let noting = 0;
let started = false;

function send(action, args = {}) {
  // Keystrokes and other tabs can outrun redraws, and each reads all that is new anyway.
  if (["page.redraw", "page.follow"].includes(action) && waiting.at(-1)?.action === action) return;
  waiting.push({ action, args });
  run();
}

const store = new Store(embedded, () => send("page.follow"), onlyWatching);
const firstEdition = embedded || onlyWatching() ? async () => "" : followEdition((text) => send("page.edition", { text }));

function run() {
  if (!answer) return;
  running ??= (async () => {
    app.toggleAttribute("data-busy", true);
    while (waiting.length) await turn(waiting.shift()).catch(reportError);
    app.toggleAttribute("data-busy", false);
    running = null;
  })();
  return running;
}

function ask({ whole: { bytes, ...whole } = {}, ...message }) {
  const reply = JSON.parse(answer(JSON.stringify({ ...message, ...whole }), bytes));
  started = true;
  if (reply.drafts) keepDrafts(reply.drafts);
  if (reply.kept) keepInTab("kept", reply.kept);
  if (reply.last_screen) dispatchEvent(new CustomEvent("salle:screen", { detail: reply.last_screen }));
  for (const [key, text] of Object.entries(reply.writes)) {
    if (text === null && /^[^/]+\/head$/.test(key)) dropDrafts(key.split("/")[0]);
  }
  return reply;
}

/** Keep what is being typed. This waits for nothing, as the page may be closing. */
function noteTyping() {
  noting = 0;
  if (started && anythingTyped()) ask({ action: "page.note", typed: typedSinceLastTime() });
}

function noteTypingSoon() {
  noting ||= setTimeout(noteTyping, 200);
}

async function turn(message) {
  const background = ["page.work", "page.carry"].includes(message.action);
  const starting = message.action === "page.start";
  const arriving = starting || message.action === "page.go";
  const left = arriving && !embedded && !onlyWatching() ? await leftDrafts(starting) : null;
  if (left) message.args.left = left.texts;
  if (left && starting) message.args.alone = (await otherTabs())?.length === 0;
  if (starting) message.args.fetched = await firstEdition();
  const before = store.health;
  await store.exclusively((news) => {
    // What was typed before the start belongs to the campaign that the start opens.
    const typed = background || starting ? {} : typedSinceLastTime();
    const reply = ask({ ...message, ...news, typed, folds: openFolds() });
    // After the store has been handed its writes.
    queueMicrotask(() => act(reply, message, background));
    return reply.writes;
  }, message.action);
  left?.taken();
  if (store.health !== before) waiting.push({ action: "page.follow", args: {} });
}

function act(reply, message, background) {
  // A route that the player has asked for since must not be overwritten.
  const overtaken = waiting.some(({ action }) => action === "page.go");
  if (!embedded && !background && !overtaken) showRoute(reply.route, message.action);
  paint(reply, message.action);
  if (embedded && message.action === "page.start") fitToHost();
  for (const effect of reply.effects) effects[effect.kind](effect);
  clearTimeout(chore);
  if (reply.busy) chore = setTimeout(() => send("page.work"), 8);
  if (!background) carrySoon();
}

// The browser's own Save takes the page as it stands, so the page keeps the campaign in it.
function carrySoon() {
  clearTimeout(carrying);
  if (!embedded && !onlyWatching()) carrying = setTimeout(carryNow, 700, false);
}

function carryNow(hurried) {
  if (!carrying) return;
  clearTimeout(carrying);
  carrying = 0;
  send("page.carry", { hurried });
}

const effects = {
  download,
  savePage,
  saveSite,
  carry({ files, readOnly }) {
    carry(files, true);
    if (readOnly !== undefined) document.getElementById("read-only").innerHTML = readOnly;
  },
  carryMore({ files = {} }) {
    carry(files, false);
    clearTimeout(carrying);
    carrying = setTimeout(carryNow, 15, false);
  },
};

send("page.start", {
  route: currentRoute(),
  host: {
    here: location.href.split(/[?#]/)[0],
    base: document.querySelector('meta[name="salle-base-url"]')?.content ?? "",
  },
  bare: !location.hash.replace(/^#\/*/, "") && !new URLSearchParams(location.search).has("at"),
  framed: window.top !== window,
  carried: carried.textContent,
  drafts: embedded ? "" : ownDrafts(),
  kept: recallInTab("kept"),
});
guardAgainstDoubleTaps();
listenToRoutes(send, embedded);
listenToFields(send, noteTypingSoon, () => running);
listenToFolds(send);
listenToGrid(send);
listenToOutlets(send);
listenToPastes();
addEventListener("pagehide", noteTyping);
document.addEventListener("visibilitychange", noteTyping);
addEventListener("blur", () => carryNow(true));
addEventListener("contextmenu", () => carryNow(true));
addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "s" && carryNow(true));

window.salle = {
  lock,
  unlock,
  /** Python calls this once it is up. It resolves when every early tap has been answered. */
  connect(python) {
    answer = python;
    if (!embedded && !onlyWatching()) announceTab();
    return run();
  },
  /** Save what can be saved, and say whether a reload would lose nothing. */
  async mayReload() {
    send("page.follow");
    await run();
    return store.mayClose();
  },
};
