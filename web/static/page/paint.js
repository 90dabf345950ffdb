// Put a reply's HTML into the page, keeping the reader's place.
import { Idiomorph } from "idiomorph";
import { placeDock } from "./dock.js";
import { lightChosenCell } from "./grid.js";
import { keepFold, restoreFolds } from "./memory.js";
import { pinButtons } from "./pinned.js";

const root = document.documentElement;
const view = document.getElementById("view");
const qr = document.getElementById("qr");

// Where each route was left, for Back. Whatever follows a click starts from the top.
const places = new Map();
let clicked = null;
let pager = null;
addEventListener(
  "click",
  ({ target }) => {
    clicked = target;
    pager = target.closest("button")?.closest(".pager");
  },
  true,
);
history.scrollRestoration = "manual";

const morphing = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
    // Whether a fold is open is the reader's business.
    beforeAttributeUpdated: (name) => name !== "open",
  },
};

function reveal(element, block) {
  for (let fold = element; (fold = fold.parentElement.closest("details")); ) {
    fold.open = true;
    keepFold(fold, true);
  }
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}

function arrive(quietly) {
  const heading = document.querySelector(root.dataset.panel === "matrix" ? "#grid h1" : "#view h1");
  document.title = heading && root.dataset.panel !== "matrix" ? `${heading.textContent} · Salle` : "Salle";
  for (const slot of view.querySelectorAll("[data-fill]")) {
    slot.textContent = document.getElementById(slot.dataset.fill)?.content.textContent;
  }
  const wanted = view.querySelector("[data-show]");
  if (wanted) return reveal(wanted, "start");
  if (quietly) return;
  scrollTo(0, (!clicked && places.get(view.dataset.route)) || 0);
  heading?.focus({ preventScroll: true });
}

export function paint({ regions, route }, action) {
  const focused = document.activeElement;
  const purpose = focused.dataset.action;
  const moved = route !== view.dataset.route;
  const shown = document.querySelector("#alerts [data-show]")?.textContent;
  const step = view.querySelector("[data-focus]")?.id;
  if (moved) places.set(view.dataset.route, scrollY);
  root.dataset.panel = route.split("/")[0];
  view.dataset.route = route;
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (region === view && moved) view.innerHTML = html;
    else Idiomorph.morph(region, html, morphing);
  }
  if (regions.view !== undefined) {
    restoreFolds();
    lightChosenCell();
  }
  if (action === "page.qr" && !qr.open) return qr.showModal();
  if (qr.open && !qr.firstElementChild) return qr.close();

  const faulted = regions.result !== undefined && view.querySelector("[aria-invalid], [data-asked]");
  // A field that acts as it is left must not call back one who has gone on to something else.
  const refused = faulted && !(faulted.dataset.action && faulted !== focused) && faulted;
  const offered = document.querySelector("#alerts [data-show]");
  const next = view.querySelector("[data-focus]");
  if (moved) arrive(action === "page.start");
  else if (pager?.previousElementSibling) pager.previousElementSibling.scrollIntoView();
  else if (refused) reveal(refused, refused.closest(".scene") ? "nearest" : "center");
  else if (offered && offered.textContent !== shown) reveal(offered.querySelector("textarea"), "center");
  else if (next && next.id !== step) reveal(next, "nearest");
  else if (focused !== document.body && (!focused.isConnected || focused.disabled || focused.dataset.action !== purpose)) {
    // What was pressed has gone: carry on from the nearest thing that is still to be done.
    const twin = focused.disabled && focused.parentElement.querySelector("button:enabled");
    if (twin) twin.focus();
    else (next ?? view.querySelector("h1"))?.focus({ preventScroll: true });
  }
  placeDock(moved, clicked?.closest("button, label, input, td") ?? (focused === document.body ? null : focused));
  pinButtons(moved);
  clicked = null;
  pager = null;
}
