// The buttons that end a form (`.actions.commit`) are pinned only once each of its choices has been
// on screen. Until then they stay at the form's end, and "More below" is pinned in their place.
import { foot } from "./dock.js";

const root = document.documentElement;
const view = document.getElementById("view");
const more = document.getElementById("more-below");
const seen = new Set();
let frame = 0;

const barIn = () => view.querySelector(".actions.commit");

/** A choice that changed while it was out of sight has not been seen. */
const stateOf = ({ name, value, checked }) => `${name} ${checked} ${value}`;

function look() {
  frame = 0;
  const bar = root.hasAttribute("data-embed") ? null : barIn();
  let allSeen = true;
  let below = false;
  if (bar) {
    const edge = foot() - bar.offsetHeight;
    for (const control of bar.parentElement.querySelectorAll("input, select, textarea")) {
      if (seen.has(stateOf(control)) || control.closest("details:not([open])")) continue;
      const { top, height } = control.getBoundingClientRect();
      if (!height) continue;
      // Enough of it to read its first line.
      const line = top + Math.min(height, 32);
      if (line > 0 && line <= edge) seen.add(stateOf(control));
      else allSeen = false;
    }
    root.toggleAttribute("data-all-seen", allSeen);
    below = !allSeen && bar.getBoundingClientRect().top > edge + bar.offsetHeight / 2;
  }
  more.hidden = !below;
}

const lookSoon = () => (frame ||= requestAnimationFrame(look));

/** Call once a reply is painted and scrolled to. On a new screen nothing has been seen. */
export function pinButtons(moved) {
  if (moved) seen.clear();
  look();
}

/** Less than a screenful, so that nothing is passed over. */
const showMore = () => scrollBy(0, 0.8 * (foot() - more.offsetHeight));

/** For Enter: a button that is still below choices not yet seen is scrolled towards instead. */
export function pressOrShowMore(button) {
  if (!more.hidden && barIn()?.contains(button)) showMore();
  else button.click();
}

more.addEventListener("click", showMore);
for (const type of ["scroll", "resize", "input", "toggle"]) addEventListener(type, lookSoon, true);
