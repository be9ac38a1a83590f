// Draws player one's stick and buttons for fingers.
import { add } from "./dom.js";
import { hold, holdByPointer, nameOf } from "./keys.js";
import { DIRECTIONS, controlOf } from "./legend.js";

// As a share of the stick's width.
const DEAD_ZONE = 0.1;
// A slant counts only past this, so that a thumb that means "left" does not also say "up".
const DIAGONAL = 0.55;

const stick = document.querySelector("#stick");
const buttons = document.querySelector("#buttons");

function lean(x, y) {
  const least = Math.max(DEAD_ZONE, DIAGONAL * Math.abs(x), DIAGONAL * Math.abs(y));
  const pushed = { up: -y > least, down: y > least, left: -x > least, right: x > least };
  for (const way of DIRECTIONS) hold(`stick ${way}`, pushed[way] ? controlOf(1, way)?.codes[0] : undefined);
}

function follow(event) {
  if (!stick.hasPointerCapture(event.pointerId)) return;
  const { x, y, width, height } = stick.getBoundingClientRect();
  lean((event.clientX - x) / width - 0.5, (event.clientY - y) / height - 0.5);
}

export function drawTouchControls() {
  stick.replaceChildren();
  buttons.replaceChildren();
  for (const name of [...DIRECTIONS, "a", "b", "start", "coin"]) {
    const control = controlOf(1, name);
    if (!control?.label) continue;
    const [code] = control.codes;
    if (DIRECTIONS.includes(name)) add(stick, "i", name).dataset.key = nameOf(code);
    else holdByPointer(add(buttons, "b", name.length === 1 ? `round ${name}` : name, name.toUpperCase()), code);
  }
}

export function listenToTouch() {
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("touchend", () => document.body.classList.add("touch"));
  stick.onpointerdown = (event) => {
    stick.setPointerCapture(event.pointerId);
    follow(event);
  };
  stick.onpointermove = follow;
  stick.onlostpointercapture = () => lean(0, 0);
  // A long press would open a menu, and a double tap would zoom.
  for (const part of [stick, buttons]) {
    for (const type of ["touchstart", "contextmenu"]) part.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
