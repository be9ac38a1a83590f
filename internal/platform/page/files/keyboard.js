// Reads the real keyboard.
import { tell } from "./dom.js";
import { codeOf, hold, releaseKeys, type, use, usedAt } from "./keys.js";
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
    if (name.startsWith("Shift")) continue;
    modifierUsedAt = performance.now();
    use("stick");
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

// A game may say "press A", and the key of that name is another player's, or nobody's.
function explain(event, control) {
  const button = event.key?.toLowerCase();
  if (control?.player !== 1 && otherPlayerAt < 0 && ["a", "b"].includes(button)) nameKeysOf(button);
}

// nameKeysOf says nothing to someone who has found button A, and may be typing their initials.
export function nameKeysOf(button) {
  const control = controlOf(1, button);
  if (!control?.label || controlOf(1, "a")?.codes.some((code) => usedAt.has(code))) return;
  tell(`For button ${button.toUpperCase()}, press ${capsOf(control).join(" or ")}.`, HINT_MS);
}

function typeLetter({ key = "", code }) {
  const letter = key.normalize("NFD").replace(/\p{M}/u, "").toUpperCase(); // É is E
  if (/^[A-Z]$/.test(letter)) type(letter);
  else if (code === "Backspace") type("\b");
}

function keyDown(event) {
  // macOS reports no releases while Command is down.
  if (event.metaKey) return releaseKeyboard();
  const tool = event.target.closest?.("nav > *");
  if (tool && event.code.endsWith("Enter")) return;
  const code = codeFor(event);
  const control = controlWith(code);
  if (control && MODIFIERS.some((name) => event.code.startsWith(name))) return wait(event, code);
  if (!event.repeat && (!control || isShortcut(event, control))) waiting.clear();
  if (control && event.code.startsWith("Arrow")) event.preventDefault(); // Alt-Left would leave the page
  if (code === undefined || isShortcut(event, control)) return;
  if (control) tool?.blur();
  if (control?.player === 1) use(modifierUsedAt > 0 ? "stick" : "keyboard"); // an encoder's keys are not what is printed on its buttons
  if (control || !/^(Tab|F\d|Shift)/.test(event.code)) event.preventDefault();
  if (event.repeat) return;
  explain(event, control);
  if (control?.player > 1 && (control.button !== "a" || otherPlayerAt > 0)) otherPlayerAt = performance.now();
  pressWaiting([...waiting.keys()]);
  hold(event.code, code);
  typeLetter(event);
}

export function listenToKeyboard() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", ({ code }) => {
    if (waiting.has(code)) pressWaiting([code]);
    hold(code, undefined);
  });
  // Ctrl with the wheel zooms, and with a click opens a tab.
  for (const type of ["wheel", "pointerdown"]) addEventListener(type, () => waiting.clear());
}
