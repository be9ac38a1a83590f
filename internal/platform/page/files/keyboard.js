// Reads the real keyboard.
import { tell } from "./dom.js";
import { codeOf, hold, releaseKeys } from "./keys.js";
import { capsOf, controlOf, controlWith } from "./legend.js";

const HINT_MS = 5000;
let otherPlayerSeen = false;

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
let waitEnds;
const waiting = new Map();
let encoderSeen = false;

function pressWaiting(names) {
  for (const name of names) {
    hold(name, waiting.get(name));
    waiting.delete(name);
    encoderSeen ||= !name.startsWith("Shift");
  }
}

function wait(event, code) {
  event.preventDefault(); // Alt alone would open a menu
  if (event.repeat) return;
  waiting.set(event.code, code);
  // Two together begin a shortcut, or change the keyboard's language.
  if (!encoderSeen && MODIFIERS.some((name) => !event.code.startsWith(name) && event.getModifierState(name))) waiting.clear();
  clearTimeout(waitEnds);
  waitEnds = setTimeout(() => pressWaiting([...waiting.keys()]), SHORTCUT_MS);
}

// With Ctrl or Alt, a key is the browser's unless it is an arrow, or an encoder is in use and the key is
// the game's. Alt-Left would leave the page.
function isShortcut(event, control) {
  return (event.ctrlKey || event.altKey) && !(control && (encoderSeen || event.code.startsWith("Arrow")));
}

export function releaseKeyboard() {
  waiting.clear();
  releaseKeys();
}

// A game says "press A", and the key of that name is another player's, or nobody's.
function explain(event, control) {
  const button = event.key?.toLowerCase();
  if (control?.player !== 1 && !otherPlayerSeen && ["a", "b"].includes(button)) nameKeysOf(button);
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
  if (code === undefined || isShortcut(event, control)) return;
  if (control?.player === 1) document.body.classList.remove("touch");
  if (control || !/^(Tab|F\d|Shift)/.test(event.code)) event.preventDefault();
  if (event.repeat) return;
  explain(event, control);
  otherPlayerSeen ||= control?.player > 1 && control.button !== "a";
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
