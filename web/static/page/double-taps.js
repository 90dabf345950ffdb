// A double tap acts once, whatever its second half lands on. Only steppers, Undo and Redo repeat.
const CONTROLS = "button, a[href], summary, label, [type=checkbox], [type=radio], #grid [data-skill]";
const WITHIN_MS = 350;
const WITHIN_PX = 24;

let byTouch = false;
let first = null;

const repeats = (element) => Boolean(element.closest("[data-step], [data-repeats]"));

function isSecondHalf({ target, detail, timeStamp, clientX, clientY }) {
  // A click made by a key or a script has no count.
  if (!first || !detail || timeStamp - first.timeStamp > WITHIN_MS) return false;
  // A mouse counts its own clicks. Not every touch screen does.
  const again = byTouch ? Math.hypot(clientX - first.clientX, clientY - first.clientY) < WITHIN_PX : detail > 1;
  return again && !(first.repeats && repeats(target));
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function click(event) {
  const { target, detail, timeStamp, clientX, clientY } = event;
  // A label passes its click on to its field.
  if (target === first?.labelled) first.labelled = null;
  else if (isSecondHalf(event)) swallow(event);
  else if (detail && target.closest(CONTROLS)) {
    const labelled = target.matches("input") ? null : target.closest("label")?.control;
    first = { timeStamp, clientX, clientY, labelled, repeats: repeats(target) };
  }
}

export function guardAgainstDoubleTaps() {
  const early = (type, listener) => addEventListener(type, listener, true);
  early("pointerdown", ({ pointerType }) => (byTouch = pointerType !== "mouse"));
  // Or the second half would open a menu, or the keyboard.
  early("mousedown", (event) => isSecondHalf(event) && event.preventDefault());
  early("click", click);
  early("keydown", (event) => {
    const { repeat, key, target } = event;
    if (repeat && key === "Enter" && !target.matches("textarea") && !repeats(target)) swallow(event);
  });
}
