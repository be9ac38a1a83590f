// Joins the keyboard, game pads, touch and drags, which press the game's keys and spin its spinner.
import { setStatus, tell } from "./dom.js";
import { listenToDrags, sendDrag } from "./drag.js";
import { pollGamepads } from "./gamepad.js";
import { listenToKeyboard, nameKeysOf, releaseKeyboard } from "./keyboard.js";
import { releaseRemoved, tapPicture, use, usedAt } from "./keys.js";
import { setLegend } from "./legend.js";
import { isPaused, listenToPause, setPaused } from "./pause.js";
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

// greetGame tells a game that has just opened the page what it cannot know yet.
export function greetGame() {
  use();
  if (isPaused()) setPaused(true);
  else setStatus("");
}

// pollControls is called before each frame.
export function pollControls() {
  pollGamepads();
  sendDrag();
}

export function listenToControls() {
  listenToPause();
  listenToKeyboard();
  listenToTouch();
  listenToDrags();
  document.querySelector("main").onclick = () => {
    tapPicture();
    // A newcomer may try to play by tapping or clicking what they see.
    if (!document.body.classList.contains("touch")) nameKeysOf("a");
    else if (usedAt.size === 0) tell("Play with the stick and the buttons.", 5000);
  };
  // The page gets no release after it loses focus.
  for (const type of ["blur", "pagehide"]) addEventListener(type, releaseKeyboard);
  addEventListener("contextmenu", (event) => event.defaultPrevented || releaseKeyboard());
  document.addEventListener("visibilitychange", releaseKeyboard);
  for (const type of ["keydown", "pointerup", "touchend", "drop", "gamepadconnected"]) addEventListener(type, enableSound);
}
