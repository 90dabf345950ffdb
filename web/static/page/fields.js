// Buttons and fields. There are no form elements, as a sandboxed frame never submits one.
import { hrefsIn } from "./pastes.js";
import { pressOrShowMore } from "./pinned.js";

const edited = new Set();
// Whether an Enter after real dice is still to be answered.
let entering = false;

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

/** Fields are of one step if Enter in each would do the same. */
const stepOf = (input) => defaultButton(input)?.dataset.action;

/** A step's fields for real dice that are on show. */
const rollsOf = (action) =>
  [...document.querySelectorAll("#view input")].filter(
    (input) => isRoll(input) && !input.closest("details:not([open])") && stepOf(input) === action,
  );

const isEmpty = (input) => !input.value.trim();

async function enterRoll(input, answered) {
  const action = stepOf(input);
  const rolls = rollsOf(action);
  const empty = rolls.filter(isEmpty);
  // With nothing typed it is one Enter too many, and must not have Salle roll.
  if (empty.length === rolls.length || entering) return;
  const follows = (other) => input.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (!isEmpty(input) && empty.length) return (empty.find(follows) ?? empty[0]).focus();
  entering = true;
  defaultButton(input)?.click();
  await answered();
  entering = false;
  // The next step's dice follow on, unless this one asks for more.
  if (!document.querySelector("[aria-invalid], [data-asked]")) rollsOf(action).find(isEmpty)?.focus();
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

  // A field left by a press of the mouse waits for its release, or a redraw could move what is pressed.
  let pressed = false;
  let left = null;
  const release = () => {
    if (left) act(left);
    [pressed, left] = [false, null];
  };
  addEventListener("mousedown", ({ target }) => (pressed = !target.closest("select")), true);
  for (const type of ["mouseup", "dragend", "contextmenu"]) addEventListener(type, release, true);
  document.addEventListener("change", ({ target }) => {
    if (!("action" in target.dataset)) return;
    if (pressed && target.type === "text") left = target;
    else act(target);
  });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== "Enter" || target.type !== "text" || event.isComposing) return;
    if (target.dataset.action) {
      // What a reload left in it is no change to the browser.
      event.preventDefault();
      act(target);
    } else if (isRoll(target)) enterRoll(target, answered);
    else if (defaultButton(target)) pressOrShowMore(defaultButton(target));
  });
}
