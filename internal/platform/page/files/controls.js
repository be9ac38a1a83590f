// Joins the keyboard, game pads and touch, all of which press the game's keys.
import { listenToKeyboard } from "./keyboard.js";
import { releaseKeys } from "./keys.js";
import { setLegend } from "./legend.js";
import { enableSound } from "./sound.js";
import { drawTouchControls, listenToTouch } from "./touch.js";

export function showControls(legend) {
  setLegend(legend);
  drawTouchControls();
}

export function listenToControls() {
  listenToKeyboard();
  listenToTouch();
  // The page gets no release after it loses focus.
  for (const type of ["blur", "pagehide"]) addEventListener(type, releaseKeys);
  addEventListener("contextmenu", (event) => event.defaultPrevented || releaseKeys());
  document.addEventListener("visibilitychange", releaseKeys);
  for (const type of ["keydown", "pointerup", "touchend", "drop", "gamepadconnected"]) addEventListener(type, enableSound);
}
