// Small things that outlast a reload, such as which folds are open.
const MOST_FOLDS = 100;

/** A frame may have neither kind of storage, and either may be full. */
function inStorage(storage, method, key, ...text) {
  try {
    return window[storage][method](`salle-${key}`, ...text) ?? "";
  } catch {
    return "";
  }
}

export const recallInTab = (key) => inStorage("sessionStorage", "getItem", key);
export const keepInTab = (key, text) => inStorage("sessionStorage", "setItem", key, text);
// localStorage outlasts the campaigns, so nothing of theirs is put in it.
export const recallShared = (key) => inStorage("localStorage", "getItem", key);
export const forgetShared = (key) => inStorage("localStorage", "removeItem", key);

// A tab has its own copy, and a new tab starts from the last that any wrote.
const folds = new Map(new URLSearchParams(recallInTab("folds") || recallShared("folds")));

export const openFolds = () => [...folds].filter(([, open]) => open).map(([id]) => id.replace("fold-", ""));

export function keepFold(fold, open) {
  folds.delete(fold.id);
  folds.set(fold.id, open ? "open" : "");
  const text = new URLSearchParams([...folds].slice(-MOST_FOLDS));
  for (const storage of ["sessionStorage", "localStorage"]) inStorage(storage, "setItem", "folds", text);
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
