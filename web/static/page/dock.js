// The strip for the newest result takes no room until there is one. It never comes over the control
// just used, nor pushes a pinned button from under a finger: it stands above them until the page is scrolled.
const root = document.documentElement;
const dock = document.getElementById("dock");
const result = document.getElementById("result");
let paintedAt = 0;

const hasResult = () => Boolean(result.firstElementChild);

/** Where the tabs begin, or the strip if it is above them. */
export function foot() {
  const { top, bottom } = dock.getBoundingClientRect();
  return Math.min(innerHeight, hasResult() ? top : bottom);
}

function settle() {
  dock.style.translate = "";
  root.toggleAttribute("data-no-dock", !hasResult());
}

/** Call once a reply is painted and scrolled to, with the control that was `used`. */
export function placeDock(moved, used) {
  paintedAt = scrollY;
  result.tabIndex = hasResult() ? 0 : -1;
  if ((moved && !hasResult()) || root.hasAttribute("data-embed")) return settle();
  if (!hasResult() || !root.hasAttribute("data-no-dock")) return;

  dock.style.translate = "";
  const { top, bottom } = dock.getBoundingClientRect();
  const pinned = document.querySelector("#view .commit")?.getBoundingClientRect();
  const pushed = pinned && pinned.bottom > top && pinned.top < bottom ? pinned.height : 0;
  // A bout's first step changes the route, which draws its button afresh.
  const control = used?.isConnected ? used : used?.id && document.getElementById(used.id);
  const place = control && (control.closest(".commit, label") ?? control).getBoundingClientRect();
  if (place && place.bottom > top - pushed && place.top < bottom) {
    // Lifted, it must not land on the main button either.
    const beneath = pinned && pinned.top < place.top && pinned.bottom > place.top - (bottom - top);
    dock.style.translate = `0 ${Math.floor((beneath ? pinned : place).top - bottom)}px`;
  } else settle();
}

addEventListener("scroll", () => scrollY !== paintedAt && settle());
addEventListener("resize", settle);
settle();
