// Draws player one's stick and buttons for fingers.
import { add } from "./dom.js";
import { hold, holdByPointer, nameOf, tilt, use } from "./keys.js";
import { ACTIONS, DIRECTIONS, controlOf } from "./legend.js";

// As a share of the stick's width.
const DEAD_ZONE = 0.1;
const FULL_TILT = 0.4;
// A slant counts only past this, so that a thumb that means "left" does not also say "up".
const DIAGONAL = 0.55;

const stick = document.querySelector("#stick");
const buttons = document.querySelector("#buttons");

function lean(x, y) {
  const least = Math.max(DEAD_ZONE, DIAGONAL * Math.abs(x), DIAGONAL * Math.abs(y));
  for (const [way, reach] of Object.entries({ up: -y, down: y, left: -x, right: x })) {
    const code = controlOf(1, way)?.codes[0];
    hold(`stick ${way}`, reach > least ? code : undefined);
    if (controlOf(1, "spin")) tilt(code, reach > DEAD_ZONE ? reach / FULL_TILT : 0);
  }
}

function follow(event) {
  if (!stick.hasPointerCapture(event.pointerId)) return;
  const { x, y, width, height } = stick.getBoundingClientRect();
  lean((event.clientX - x) / width - 0.5, (event.clientY - y) / height - 0.5);
}

export function drawTouchControls() {
  stick.replaceChildren();
  buttons.replaceChildren();
  for (const name of [...DIRECTIONS, ...ACTIONS, "start", "coin"]) {
    const control = controlOf(1, name);
    if (!control?.label) continue;
    const [code] = control.codes;
    if (DIRECTIONS.includes(name)) add(stick, "i", name).dataset.key = nameOf(code);
    else holdByPointer(add(buttons, "b", name.length === 1 ? `round ${name}` : name, name.toUpperCase()), code);
  }
  buttons.classList.toggle("many", buttons.querySelector(".c, .d, .e, .f") !== null);
}

export function listenToTouch() {
  if (matchMedia("(pointer: coarse)").matches) use("touch");
  addEventListener("touchend", () => use("touch"));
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
