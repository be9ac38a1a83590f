// Reads the real keyboard.
import { tell } from "./dom.js";
import { codeOf, hold, releaseKeys } from "./keys.js";
import { capsOf, controlOf, controlWith } from "./legend.js";

const HINT_MS = 5000;

// A letter that the game uses goes by what is printed on its key, as the legend does, since
// German and French keyboards have Z elsewhere. Any other key goes by its place.
function codeFor(event) {
  const printed = codeOf(`Key${event.key?.toUpperCase()}`);
  return controlWith(printed) ? printed : codeOf(event.code);
}

// Arcade encoders send Ctrl, Alt and Shift for buttons, and the browser's shortcuts begin with them.
// So such a key waits here, until it is let go alone, one of the game's keys joins it, or it is held for
// longer than a shortcut takes.
const MODIFIERS = ["Control", "Alt", "Shift"];
const SHORTCUT_MS = 1000;
const RECENT_MS = 5000;
let waitEnds;
const waiting = new Map();
// When one was last pressed as a button, and when a player other than the first last pressed a key.
let [modifierUsedAt, otherPlayerAt] = [-Infinity, -Infinity];
const isRecent = (time) => performance.now() - time < RECENT_MS;

function pressWaiting(names) {
  for (const name of names) {
    hold(name, waiting.get(name));
    waiting.delete(name);
    if (!name.startsWith("Shift")) modifierUsedAt = performance.now();
  }
}

function wait(event, code) {
  event.preventDefault(); // Alt alone would open a menu
  if (event.repeat) return;
  waiting.set(event.code, code);
  // Two together begin a shortcut, or change the keyboard's language.
  if (!isRecent(modifierUsedAt) && MODIFIERS.some((name) => !event.code.startsWith(name) && event.getModifierState(name))) waiting.clear();
  clearTimeout(waitEnds);
  waitEnds = setTimeout(() => pressWaiting([...waiting.keys()]), SHORTCUT_MS);
}

// With Ctrl or Alt a key is the browser's, unless it comes from an encoder. There, one player's
// button may meet their own stick, or another player's letters.
function isShortcut(event, control) {
  if (!event.ctrlKey && !event.altKey) return false;
  if (!control) return true;
  if (/^(Arrow|Space)/.test(event.code)) return event.altKey && modifierUsedAt < 0;
  return !(control.player > 1 && modifierUsedAt > 0 && isRecent(otherPlayerAt));
}

export function releaseKeyboard() {
  waiting.clear();
  releaseKeys();
}

// A game says "press A", and the key of that name is another player's, or nobody's.
function explain(event, control) {
  const button = event.key?.toLowerCase();
  if (control?.player !== 1 && otherPlayerAt < 0 && ["a", "b"].includes(button)) nameKeysOf(button);
}

function nameKeysOf(button) {
  const control = controlOf(1, button);
  if (control?.label) tell(`For button ${button.toUpperCase()}, press ${capsOf(control).join(" or ")}.`, HINT_MS);
}

function keyDown(event) {
  // macOS reports no releases while Command is down.
  if (event.metaKey) return releaseKeyboard();
  if (event.target.closest?.("nav") && /Enter|Space/.test(event.code)) return;
  const code = codeFor(event);
  const control = controlWith(code);
  if (control && MODIFIERS.some((name) => event.code.startsWith(name))) return wait(event, code);
  if (!event.repeat && (!control || isShortcut(event, control))) waiting.clear();
  if (control && event.code.startsWith("Arrow")) event.preventDefault(); // Alt-Left would leave the page
  if (code === undefined || isShortcut(event, control)) return;
  if (control?.player === 1) document.body.classList.remove("touch");
  if (control || !/^(Tab|F\d|Shift)/.test(event.code)) event.preventDefault();
  if (event.repeat) return;
  explain(event, control);
  if (control?.player > 1 && (control.button !== "a" || otherPlayerAt > 0)) otherPlayerAt = performance.now();
  pressWaiting([...waiting.keys()]);
  hold(event.code, code);
}

export function listenToKeyboard() {
  // A newcomer may try the mouse.
  document.querySelector("canvas").onclick = () => document.body.classList.contains("touch") || nameKeysOf("a");
  addEventListener("keydown", keyDown);
  addEventListener("keyup", ({ code }) => {
    if (waiting.has(code)) pressWaiting([code]);
    hold(code, undefined);
  });
  // Ctrl with the wheel zooms, and with a click opens a tab.
  for (const type of ["wheel", "pointerdown"]) addEventListener(type, () => waiting.clear());
}
