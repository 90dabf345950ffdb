// A campaign's site as a zip: the campaign's files from Python, and the app's own from this page.
import { gunzipSync, strFromU8, strToU8, zipSync } from "fflate";
import { download, wholePage } from "./outlets.js";

const fromBase64 = (text) => strToU8(atob(text), true);

/** Each file as the build wrote it, by the recipe from `web/site/own_files.py`. */
function ownFiles() {
  const inside = (id) => document.getElementById(id).innerHTML;
  const recipe = JSON.parse(strFromU8(gunzipSync(fromBase64(inside("own-files")))));
  const text = (piece) => (piece.id ? inside(piece.id) : piece);
  const bytes = (pieces) => (pieces[0].base64 ? fromBase64(pieces[0].base64) : strToU8(pieces.map(text).join("")));
  return Object.entries(recipe).map(([path, pieces]) => [path, bytes(pieces)]);
}

export async function saveSite({ name, files }) {
  await wholePage;
  const all = [...ownFiles(), ...Object.entries(files).map(([path, text]) => [path, strToU8(text)])];
  // The app is packed already, and deflating it again would take most of the time.
  const entries = all.map(([path, bytes]) => [path, [bytes, { level: path === "index.html" ? 0 : 3 }]]);
  download({ name, text: zipSync(Object.fromEntries(entries)) });
}
