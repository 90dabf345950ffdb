// Buttons and fields. There are no form elements, as a sandboxed frame never submits one.
import { hrefsIn } from "./pastes.js";

const edited = new Set();

export const anythingTyped = () => edited.size > 0;

/** What was typed, by form. The markup is brought into line, so that a redraw can compare. */
export function typedSinceLastTime() {
  const typed = {};
  for (const control of edited) {
    if (!control.isConnected || (control.type === "radio" && !control.checked)) continue;
    const [form, field] = control.name.split(":");
    (typed[form] ??= {})[field] = control.type === "checkbox" && !control.checked ? "" : control.value;
    if (control.closest("[data-takes-links]")) typed[form][`${field}-hrefs`] = hrefsIn(control);
    if (control.options) {
      for (const option of control.options) option.toggleAttribute("selected", option.selected);
    } else if (/radio|checkbox/.test(control.type)) {
      for (const each of document.getElementsByName(control.name)) each.toggleAttribute("checked", each.checked);
    } else {
      control.defaultValue = control.value;
    }
  }
  edited.clear();
  return typed;
}

function retype(button, change) {
  const input = button.parentElement.querySelector("input");
  input.value = change(input.value.trim().replace("−", "-"));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function step(text, { step, limit }) {
  const next = (Number.parseInt(text, 10) || 0) + Number(step);
  return step > 0 ? Math.min(next, limit) : Math.max(next, limit);
}

/** The button that Enter presses: the nearest in the same card, but none in another row or fold. */
function defaultButton(input) {
  const serves = (button) => button.closest("li, details")?.contains(input) ?? true;
  for (let group = input.parentElement; group; group = group.parentElement) {
    const button = [...group.querySelectorAll("button.default, button.primary")].find(serves);
    if (button || group.matches(".card, .sheet, #view")) return button;
  }
}

const isRoll = (input) => input.name?.includes(":dice-");

/** The fields for real dice that are on show and still to be typed in. */
const emptyRolls = () =>
  [...document.querySelectorAll("#view input")].filter(
    (input) => isRoll(input) && !input.value.trim() && !input.closest("details:not([open])"),
  );

async function enter(input, answered) {
  const next = isRoll(input) && input.value.trim() && emptyRolls();
  const follows = (other) => input.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (next?.length) return (next.find(follows) ?? next[0]).focus();
  defaultButton(input)?.click();
  if (!isRoll(input)) return;
  await answered();
  // The next step's dice follow on, unless this one asks for more.
  if (!document.querySelector("[aria-invalid], [data-asked]")) emptyRolls()[0]?.focus();
}

/** `typing` is called at each keystroke, and `answered` resolves once every tap has been. */
export function listenToFields(send, typing, answered) {
  const act = ({ dataset }) => send(dataset.action, JSON.parse(dataset.args ?? "{}"));

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    if ("action" in button.dataset) act(button);
    if ("step" in button.dataset) retype(button, (text) => step(text, button.dataset));
    if ("sign" in button.dataset) retype(button, (text) => (text[0] === "-" ? text.slice(1) : `-${text}`));
  });
  document.addEventListener("input", ({ target }) => {
    if (!target.name?.includes(":") || target.type === "file") return;
    edited.add(target);
    if ("live" in target.dataset) send("page.redraw");
    else typing();
  });
  document.addEventListener("change", ({ target }) => {
    if ("action" in target.dataset) act(target);
  });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && target.type === "text" && !event.isComposing && !target.dataset.action) {
      enter(target, answered);
    }
  });
}
