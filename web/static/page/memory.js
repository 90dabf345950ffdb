// Small things that outlast a reload, such as which folds are open.
const MOST_FOLDS = 100;

/** A frame may have neither shelf, and either may be full. */
function onShelf(shelf, method, key, ...text) {
  try {
    return window[shelf][method](`salle-${key}`, ...text) ?? "";
  } catch {
    return "";
  }
}

export const recallInTab = (key) => onShelf("sessionStorage", "getItem", key);
export const keepInTab = (key, text) => onShelf("sessionStorage", "setItem", key, text);
// This shelf outlasts the campaigns, so nothing of theirs is put on it.
export const recallShared = (key) => onShelf("localStorage", "getItem", key);
export const forgetShared = (key) => onShelf("localStorage", "removeItem", key);

// A tab has its own copy, and a new tab starts from the last that any wrote.
const folds = new Map(new URLSearchParams(recallInTab("folds") || recallShared("folds")));

export const openFolds = () => [...folds].filter(([, open]) => open).map(([id]) => id.replace("fold-", ""));

export function keepFold(fold, open) {
  folds.delete(fold.id);
  folds.set(fold.id, open ? "open" : "");
  const text = new URLSearchParams([...folds].slice(-MOST_FOLDS));
  for (const shelf of ["sessionStorage", "localStorage"]) onShelf(shelf, "setItem", "folds", text);
}

export function restoreFolds() {
  for (const fold of document.querySelectorAll("details[id]")) {
    if (folds.has(fold.id)) fold.open = Boolean(folds.get(fold.id));
  }
}

export function listenToFolds(send) {
  document.addEventListener("click", ({ target }) => {
    const fold = target.closest("summary")?.parentElement;
    if (!fold?.id) return;
    keepFold(fold, !fold.open);
    if ("live" in fold.dataset) send("page.redraw");
  });
}
