// The address bar, and the page's manner when it is an embed.
const root = document.documentElement;
let shown = null;

/** Some hosts drop a fragment, so `?at=` may stand in for it. */
export function currentRoute() {
  const route = location.hash.slice(1) || new URLSearchParams(location.search).get("at") || "";
  return route.replace(/^\/+|\/+$/g, "") || "matrix";
}

const isEmbed = (route) => route.startsWith("embed/");

/** Whether this window is the players' screen, which only watches what other tabs write. */
export const onlyWatching = () => currentRoute().split("/")[0] === "table";
const holdsKey = (address) => /invite[1-9]/i.test(address);

/** Dress the page for its route before Python starts, and say whether it is an embed. */
export function frameAsEmbed() {
  const route = currentRoute();
  const [panel, piece, theme] = route.split("/");
  root.toggleAttribute("data-embed", isEmbed(route));
  root.dataset.panel = isEmbed(route) ? piece : panel;
  root.dataset.theme = isEmbed(route) ? theme : "auto";
  return isEmbed(route);
}

/** Call once the piece is drawn: a frame that shrank first would pull those below it on screen. */
export function fitToHost() {
  const post = ([{ target }]) => {
    const height = Math.ceil(target.getBoundingClientRect().height);
    parent.postMessage({ type: "salle:height", height }, "*");
  };
  new ResizeObserver(post).observe(document.getElementById("app"));

  // A tall frame's foot may be below the host's window, so each tap lifts the result into sight.
  const sight = new IntersectionObserver(([{ intersectionRect: { bottom } }]) => {
    root.style.setProperty("--in-sight", bottom < innerHeight - 1 ? `${bottom}px` : "100vh");
    sight.disconnect();
  });
  document.addEventListener("click", () => sight.observe(root));
}

export function showRoute(route, action) {
  // Back was pressed while this was being answered, and its event is still on the way.
  if (currentRoute() !== shown || route === shown) return;
  // An invitation holds a key, which must stay neither in the address nor behind Back.
  if (holdsKey(shown) || holdsKey(location.search)) history.replaceState(null, "", `${location.pathname}#/${route}`);
  // A tidied address takes the old one's place, or Back would only lead here again.
  else if (action === "page.start" || action === "page.go") location.replace(`${location.href.split("#")[0]}#/${route}`);
  else location.hash = `#/${route}`;
  shown = currentRoute();
}

export function listenToRoutes(send, embedded) {
  shown = currentRoute();
  // Such a window has skipped what a tab does at its start, so it starts afresh to go elsewhere.
  const beganWatching = onlyWatching();
  const go = (route) => {
    shown = route;
    if (!root.hasAttribute("data-ready")) root.dataset.panel = route.split("/")[0];
    send("page.go", { route });
  };
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#/"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // With no opener it has a process of its own, and does not slow this window.
    if (link.target) return void open(link.href, link.target, "popup,noopener,width=1280,height=720");
    const route = link.getAttribute("href").slice(2);
    // An embed keeps its address, and stays out of its host's history.
    if (!embedded) location.hash = `#/${route}`;
    go(route);
  });
  addEventListener("hashchange", () => {
    if (embedded || beganWatching || isEmbed(currentRoute())) location.reload();
    else if (currentRoute() !== shown) go(currentRoute());
  });
}
