// The pause button.
import { addTool, setStatus } from "./dom.js";
import { releaseKeyboard } from "./keyboard.js";
import { codeOf, pause } from "./keys.js";
import { controlWith } from "./legend.js";

const button = Object.assign(addTool("button", "pause", "Pause"), { ariaPressed: false, title: "Or press Esc" });

export const isPaused = () => button.ariaPressed === "true";

export function setPaused(paused) {
  button.ariaPressed = paused;
  setStatus(paused ? `Paused. ${document.body.classList.contains("touch") ? "Tap" : "Press a key"} to go on.` : "");
  releaseKeyboard();
  pause(paused);
}

// intercept comes before every other listener, so that whatever ends the pause does nothing in the game.
function intercept(type, applies) {
  const listener = (event) => {
    if (!applies(event)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    setPaused(!isPaused());
  };
  addEventListener(type, listener, { capture: true });
}

export function listenToPause() {
  button.onclick = () => setPaused(!isPaused());
  intercept("keydown", ({ code, repeat, ctrlKey, altKey, metaKey, target }) => {
    if (repeat || ctrlKey || altKey || metaKey) return false;
    if (code === "Escape") return !controlWith(codeOf(code));
    return isPaused() && !/^(Tab|F\d|Shift)/.test(code) && !(code.endsWith("Enter") && target.closest?.("nav"));
  });
  intercept("click", ({ target }) => isPaused() && target.closest("main"));
  intercept("pointerdown", ({ target }) => isPaused() && target.closest("#stick, #buttons"));
}
