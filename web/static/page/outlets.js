// Ways in and out that only a browser has: files, the clipboard, the share sheet and the printer.

export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** An installed site answers taps before the last of its page has come. */
export const wholePage = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** This very page, with `text` as its body in place of what has been drawn. */
export async function savePage({ name, text }) {
  await wholePage;
  const copy = document.documentElement.cloneNode(true);
  for (const attribute of copy.getAttributeNames()) {
    if (attribute.startsWith("data-")) copy.removeAttribute(attribute);
  }
  for (const link of copy.querySelectorAll('link:not([rel="icon"])')) link.remove();
  copy.querySelector("title").textContent = "Salle";
  copy.querySelector("#app").outerHTML = text;
  download({ name, text: `<!doctype html>\n${copy.outerHTML}` });
}

/** A link may have a line of covering text, which goes before it. */
const covered = ({ value, dataset }) => (dataset.cover ? `${dataset.cover}\n${value}` : value);

async function copy(button, source) {
  const status = button.parentElement.querySelector('[role="status"]');
  try {
    await navigator.clipboard.writeText(covered(source));
    status.textContent = "Copied.";
  } catch {
    source.closest("details")?.setAttribute("open", "");
    source.select();
    status.textContent = "The clipboard was refused. The text is selected: copy it by hand.";
  }
}

function share(source) {
  const value = covered(source);
  // It rejects when the player thinks better of it.
  navigator.share(value.startsWith("http") ? { url: value } : { text: value }).catch(() => {});
}

/** Its bytes in base64: which encoding they are in is for Python to tell. */
function bytesOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

export function listenToOutlets(send) {
  document.documentElement.toggleAttribute("data-can-share", Boolean(navigator.share));
  document.addEventListener("click", ({ target }) => {
    const { dataset } = target;
    if (dataset?.copy) copy(target, document.getElementById(dataset.copy));
    if (dataset?.share) share(document.getElementById(dataset.share));
    if (dataset && "print" in dataset) print();
  });
  document.addEventListener("change", async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    const data = file.size > target.dataset.largest ? "" : await bytesOf(file);
    target.value = "";
    send("open.file", { data, size: file.size });
  });
}
