// The campaign that the page carries, as one text node for each record.
let carried = document.getElementById("carried");
const ending = new Text("}}");
const nodes = new Map();
const waiting = new Map();

/** An empty piece is gone. All wait until they are `whole`, so that no page is saved with half a change. */
export function carry(pieces, whole) {
  for (const [key, text] of Object.entries(pieces)) waiting.set(key, text);
  if (!whole) return;
  const added = new DocumentFragment();
  for (const [key, text] of waiting) {
    if (!text) {
      nodes.get(key)?.remove();
      nodes.delete(key);
    } else if (nodes.has(key)) {
      nodes.get(key).data = text;
    } else {
      nodes.set(key, new Text(text));
      // The head opens the file, wherever it came among the pieces.
      if (key !== "head") added.append(nodes.get(key));
    }
  }
  waiting.clear();
  if (!nodes.has("head")) carried.replaceChildren();
  else if (!ending.isConnected) fillAfresh(nodes.get("head"), added, ending);
  else if (added.firstChild) ending.before(added);
}

/**
 * A browser joins up a script's whole text at each change, to see whether it should now be run,
 * unless the script was made through `innerHTML`.
 */
function fillAfresh(...children) {
  const holder = document.createElement("div");
  holder.innerHTML = carried.cloneNode().outerHTML;
  const fresh = holder.firstChild;
  fresh.append(...children);
  carried.replaceWith(fresh);
  carried = fresh;
}
