// Joins the keyboard, game pads, touch and drags, which press the game's keys and spin its spinner.
import { listenToDrags, sendDrag } from "./drag.js";
import { pollGamepads } from "./gamepad.js";
import { listenToKeyboard, releaseKeyboard } from "./keyboard.js";
import { releaseRemoved } from "./keys.js";
import { setLegend } from "./legend.js";
import { enableSound } from "./sound.js";
import { drawTouchControls, listenToTouch } from "./touch.js";

let shown;

export function showControls(legend) {
  if (legend === shown) return; // a button that is drawn again loses the finger that is on it
  shown = legend;
  setLegend(legend);
  drawTouchControls();
  releaseRemoved();
}

// pollControls is called before each frame.
export function pollControls() {
  pollGamepads();
  sendDrag();
}

export function listenToControls() {
  listenToKeyboard();
  listenToTouch();
  listenToDrags();
  // The page gets no release after it loses focus.
  for (const type of ["blur", "pagehide"]) addEventListener(type, releaseKeyboard);
  addEventListener("contextmenu", (event) => event.defaultPrevented || releaseKeyboard());
  document.addEventListener("visibilitychange", releaseKeyboard);
  for (const type of ["keydown", "pointerup", "touchend", "drop", "gamepadconnected"]) addEventListener(type, enableSound);
}
