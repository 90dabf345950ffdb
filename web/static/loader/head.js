// Runs before anything is drawn, so that the matrix never shows in place of what is coming.
import { frameAsEmbed } from "../page/routes.js";
import { lastScreen } from "./last-screen.js";

// A copy saved from a running page remembers how that page stood.
document.documentElement.removeAttribute("data-ready");

// An address that names no screen, as an installed app's does, leads back to the last one.
const last = lastScreen();
const named = location.hash || new URLSearchParams(location.search).has("at");
if (!named && last && last.route !== "matrix") history.replaceState(null, "", `#/${last.route}`);

frameAsEmbed();
