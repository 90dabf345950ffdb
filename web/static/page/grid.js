// The matrix is drawn once and never redrawn: this moves its light and its one tab stop.
const table = document.querySelector("#grid table");
const scroller = table.parentElement;
const LOWEST = 3;
const HIGHEST = 21;
let lit = null;

const cellAt = (skill, opposition) =>
  table.querySelector(`[data-skill="${skill}"][data-opposition="${opposition}"]`);

function makeTabStop(cell) {
  table.querySelector("[tabindex]")?.removeAttribute("tabindex");
  cell.tabIndex = 0;
}

/** With no cell, as for a value that is off the table, the light goes out. */
function light(cell) {
  for (const each of table.querySelectorAll(".lit")) each.classList.remove("lit");
  lit?.removeAttribute("aria-selected");
  lit = cell;
  if (!cell) return;
  for (const each of cell.parentElement.cells) each.classList.add("lit");
  for (const row of table.rows) row.cells[cell.cellIndex].classList.add("lit");
  cell.setAttribute("aria-selected", "true");
  if (!table.contains(document.activeElement)) makeTabStop(cell);
}

/** Bring the lit cell to the middle of what the row and column headings leave in sight. */
function centre() {
  if (!lit) return;
  const corner = table.rows[0].cells[0];
  scroller.scrollTo({
    left: lit.offsetLeft - (scroller.clientWidth + corner.offsetWidth - lit.offsetWidth) / 2,
    top: lit.offsetTop - (scroller.clientHeight + corner.offsetHeight - lit.offsetHeight) / 2,
  });
}

/** Light the cell that the controls name, and show it if they moved it. */
export function lightChosenCell() {
  const controls = document.getElementById("check");
  if (!controls) return;
  const cell = cellAt(controls.dataset.row, controls.dataset.column);
  if (cell === lit) return;
  light(cell);
  centre();
}

function moved({ key, ctrlKey }, skill, opposition) {
  return {
    ArrowUp: [skill - 1, opposition],
    ArrowDown: [skill + 1, opposition],
    ArrowLeft: [skill, opposition - 1],
    ArrowRight: [skill, opposition + 1],
    PageUp: [LOWEST, opposition],
    PageDown: [HIGHEST, opposition],
    Home: [ctrlKey ? LOWEST : skill, LOWEST],
    End: [ctrlKey ? HIGHEST : skill, HIGHEST],
  }[key];
}

export function listenToGrid(send) {
  const place = ({ dataset }) => [Number(dataset.skill), Number(dataset.opposition)];
  const focus = (cell) => {
    makeTabStop(cell);
    cell.focus();
  };
  table.addEventListener("click", ({ target }) => {
    if (!target.dataset.skill) return;
    const [skill, opposition] = place(target);
    focus(target);
    light(target);
    send("matrix.cell", { skill, opposition });
  });
  table.addEventListener("keydown", (event) => {
    const next = moved(event, ...place(event.target));
    if (!next && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (next) focus(cellAt(...next) ?? event.target);
    else if (!event.repeat) event.target.click();
  });
  // A hidden grid cannot be scrolled, so this is done again when it is shown, or the phone is turned.
  let width = 0;
  new ResizeObserver(() => {
    if (scroller.clientWidth !== width) centre();
    width = scroller.clientWidth;
  }).observe(scroller);
  lightChosenCell();
}
