// A forum shortens a long link's text, so only the clipboard's HTML has its address whole.
const pasted = new Map();
const STYLES = /\sstyle=(?:"[^"]*"|'[^']*')|<style\b.*?<\/style>/gis;

const squeezed = (text) => text.replace(/\s/g, "");

/** The addresses of the links that were pasted into a box and are still in it, one to a line. */
export function hrefsIn({ name, value }) {
  const text = squeezed(value);
  const links = (pasted.get(name) ?? []).filter(({ label }) => text.includes(label));
  return links.map(({ href }) => href).join("\n");
}

export function listenToPastes() {
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!target.closest?.("[data-takes-links]")) return;
    // A parsed document runs and fetches nothing, but the page's policy would report its styles.
    const html = clipboardData.getData("text/html").replace(STYLES, "");
    const { links } = new DOMParser().parseFromString(html, "text/html");
    const found = [...links].map((link) => ({ label: squeezed(link.textContent), href: link.getAttribute("href") }));
    const replacesAll = target.selectionEnd - target.selectionStart === target.value.length;
    const earlier = replacesAll ? [] : (pasted.get(target.name) ?? []);
    pasted.set(target.name, [...earlier, ...found.filter(({ label }) => label)]);
  });
}
