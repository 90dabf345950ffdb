// Until Python answers, show the last screen's tabs and heading, or else say what kind of thing is coming.
import { currentRoute } from "../page/routes.js";
import { keepScreen, lastScreen } from "./last-screen.js";

const root = document.documentElement;
const view = document.getElementById("view");
const matrixView = view.dataset.route === "matrix" && [...view.childNodes];
const last = lastScreen();

function heading(panel) {
  const headings = document.getElementById("coming").content;
  const found = [...headings.children].find(({ dataset }) => dataset.for === panel);
  return (found ?? headings.lastElementChild).cloneNode(true);
}

function show() {
  const route = currentRoute();
  if (root.hasAttribute("data-ready") || root.hasAttribute("data-embed")) return;
  if (route === "matrix") {
    // The matrix can be played before Python starts, so it is no mere likeness.
    if (matrixView && root.dataset.waking) view.replaceChildren(...matrixView);
    delete root.dataset.waking;
  } else {
    view.replaceChildren(heading(route.split("/")[0]));
    if (route === last?.route) view.querySelector("h1").textContent = last.heading;
    root.dataset.waking = "heading";
  }
}

delete root.dataset.waking;
if (last && !root.hasAttribute("data-embed")) {
  document.getElementById("nav").innerHTML = last.nav;
  if (currentRoute() !== last.route) document.querySelector("#nav [aria-current]")?.removeAttribute("aria-current");
}
show();

// Python's first answer paints over all this.
const waking = new AbortController();
addEventListener("hashchange", show, waking);
new MutationObserver((_, observer) => {
  waking.abort();
  observer.disconnect();
}).observe(document.getElementById("app"), { attributeFilter: ["data-busy"] });

addEventListener("salle:screen", ({ detail }) => keepScreen(detail));
