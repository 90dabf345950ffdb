// Start Python from the assets at the end of the page, saying how it goes in #boot.
import { DamagedFile, packedAssets } from "./assets.js";
import { ON_IOS, ON_MAC } from "./device.js";
import { forgetInstall, offerInstall } from "./install.js";
import { lastScreen } from "./last-screen.js";
import { askForTheRest, dropReadyAssets, keepReadyAssets, readyAssets } from "./ready-assets.js";
import { loadSnapshot, makeSnapshot, snapshotKey } from "./snapshot.js";

const { build, ...partCounts } = document.currentScript.dataset;
const framed = window.top !== window;
const asScript = (source) => new Blob([source], { type: "text/javascript" });
const worker = asScript(document.getElementById("snapshot-worker").textContent);
const key = snapshotKey(build);

// The share of the progress bar that the download takes.
const DOWNLOAD = 0.8;
// How long a start waits for its snapshot, once all else is ready.
const SNAPSHOT_PATIENCE = 1500;

const waking = Boolean(lastScreen());
const [loading, starting] = waking ? ["Waking…", "Waking…"] : ["Loading…", "Starting Python…"];

class MissingAbility extends Error {}

function show(text, progress) {
  // The rest of the page may go on arriving after a failure.
  if (document.getElementById("boot")?.hasAttribute("data-failed")) return;
  const words = document.getElementById("boot-text");
  // #boot is a live region: words that are set again are read out again.
  if (words && words.textContent !== text) words.textContent = text;
  document.getElementById("boot-progress")?.setAttribute("value", progress);
}

const noteSnapshot = (outcome) => document.getElementById("boot")?.setAttribute("data-snapshot", outcome);

function remedy(ability) {
  if (ability !== "WebAssembly") return ON_IOS ? "Update this device to iOS 16.4 or newer." : "Try an up-to-date browser.";
  // A browser that is new enough to run this script lacks WebAssembly only by choice.
  if (ON_IOS || ON_MAC) {
    return "Lockdown Mode turns it off. If you trust this site, exclude it from Lockdown Mode in Safari’s settings for this website.";
  }
  return "A strict security setting turns it off. If you trust this site, make an exception for it, or use another browser.";
}

function explain(error) {
  if (error instanceof MissingAbility) return `this browser has no ${error.message}. ${remedy(error.message)}`;
  if (error instanceof DamagedFile) {
    return `this copy of the page is ${error.message}. Reload it, or download it again.`;
  }
  // A Python traceback ends with its point.
  const detail = String(error?.message ?? error).trim().split("\n").pop();
  if (error?.name === "PythonError") return `its Python code met an error (${detail}).`;
  return `this browser could not run Python (${detail}). Close some tabs, or try a newer browser.`;
}

function onScreen() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.documentElement);
  });
}

async function importFrom(blob) {
  const url = URL.createObjectURL(blob);
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Each is unpacked, and the first two compiled, while the rest is still arriving. */
async function assetsInThePage() {
  askForTheRest();
  const snapshot = loadSnapshot(worker, key);
  const unpack = packedAssets(partCounts, (share) => show(loading, share * DOWNLOAD));
  const [bytes, script] = [unpack("wasm"), unpack("runtime").then(asScript)];
  const [wasmBytes, wasm, runtime, imported, library] = await Promise.all([
    bytes,
    bytes.then(WebAssembly.compile),
    script,
    script.then(importFrom),
    unpack("library"),
  ]);
  const tooLate = new Promise((resolve) => setTimeout(resolve, SNAPSHOT_PATIENCE, null));
  return { wasmBytes, wasm, runtime, imported, library, snapshot: Promise.race([snapshot, tooLate]) };
}

async function boot() {
  show(loading, 0);
  for (const ability of ["WebAssembly", "DecompressionStream"]) {
    if (!globalThis[ability]) throw new MissingAbility(ability);
  }
  if (framed) await onScreen();

  const assets = (await readyAssets(key)) ?? (await assetsInThePage());
  const { run } = assets.imported ?? (await importFrom(assets.runtime));
  show(starting, DOWNLOAD);
  const restored = await run(assets);
  show("", 1);
  return { assets, restored };
}

async function prepareNextStart({ assets, restored }) {
  askForTheRest();
  // A page of embeds would do all this for each.
  if (framed) return noteSnapshot(restored ? "restored" : "none");
  const installing = offerInstall();
  const { wasmBytes, wasm, runtime, library } = assets;
  const snapshot = await (restored ? assets.snapshot : makeSnapshot(worker, { key, wasm, runtime, library }));
  if (wasmBytes && snapshot && (await installing)) await keepReadyAssets(key, { ...assets, snapshot });
  // Their snapshot was missing or spoilt, so the next start keeps them afresh.
  if (!wasmBytes && !restored) await dropReadyAssets();
  noteSnapshot(restored ? "restored" : snapshot ? "made" : "none");
}

function fail(error) {
  console.error(error);
  show(`Salle could not start: ${explain(error)} You can still read this page.`, 0);
  document.getElementById("boot")?.setAttribute("data-failed", "");
  askForTheRest();
  // The page's own assets, or an update, may be the cure.
  dropReadyAssets();
  if (!framed) offerInstall();
}

// A copy saved from a running page remembers how that page stood.
for (const name of ["data-failed", "data-snapshot"]) document.getElementById("boot")?.removeAttribute(name);
forgetInstall();

boot().then(prepareNextStart, fail);
