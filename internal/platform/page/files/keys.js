// Names the Linux key codes, and keeps track of which are held, and of tilts, spins and typing.

// Each run of names has consecutive codes, from the number given.
const RUNS = {
  1: `Escape Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal Backspace
      Tab KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Enter
      ControlLeft KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote
      ShiftLeft Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight
      NumpadMultiply AltLeft Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock
      Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd
      Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal`,
  86: "IntlBackslash F11 F12",
  96: `NumpadEnter ControlRight NumpadDivide PrintScreen AltRight`,
  102: "Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete",
};
const CODES = new Map(
  Object.entries(RUNS).flatMap(([first, names]) => names.split(/\s+/).map((name, i) => [name, Number(first) + i])),
);

export const codeOf = (name) => CODES.get(name);
export const nameOf = (code) => [...CODES].find(([, c]) => c === code)?.[0];

// A holder is one key, finger or pad button. Several may hold one code.
const held = new Map();
// When each code was last worked by anything but a pad.
export const usedAt = new Map();
let report = () => {};
let reportMotion = () => {};

// onControls has onKey(code, down) called once for each press and each release, and
// onMotion(motion, code, amount) with what motion.go describes.
export function onControls(onKey, onMotion) {
  [report, reportMotion] = [onKey, onMotion];
}

const TILTED = 1;
const SPUN = 2;
const TYPED = 3;
const TAPPED = 4;
const USING = 5;
const PAUSED = 6;
const METHODS = ["stick", "keyboard", "touch"];
const MAX_TILT = 127;
const MAX_AMOUNT = 255;
const tilts = new Map();

let method = "keyboard";

// use says what player one is playing with, which decides the game's prompts and the page's controls.
// Another page may have said otherwise, so it is sent with each press.
export function use(newest = method) {
  method = newest;
  if (method !== "stick") document.body.classList.toggle("touch", method === "touch");
  reportMotion(USING, 0, METHODS.indexOf(method));
}

export const pause = (paused) => reportMotion(PAUSED, 0, Number(paused));
export const type = (letter) => reportMotion(TYPED, 0, letter.charCodeAt(0));
export const tapPicture = () => reportMotion(TAPPED, 0, 0);

// tilt says how far, from 0 to 1, a stick is pushed towards the direction that a key works.
export function tilt(code, share) {
  const amount = Math.round(MAX_TILT * Math.min(Math.max(share, 0), 1));
  if (code === undefined || amount === (tilts.get(code) ?? 0)) return;
  tilts.set(code, amount);
  reportMotion(TILTED, code, amount);
}

export function spin(code, counts) {
  if (counts > 0) usedAt.set(code, performance.now());
  for (; counts > 0; counts -= MAX_AMOUNT) reportMotion(SPUN, code, Math.min(counts, MAX_AMOUNT));
}

// hold says which code a holder has down, or with undefined that it has let go.
export function hold(holder, code) {
  const before = held.get(holder);
  if (code === before) return;
  const isHeld = (c) => [...held.values()].includes(c);
  held.delete(holder);
  if (before !== undefined && !isHeld(before)) change(before, false);
  if (code === undefined) return;
  if (!String(holder).startsWith("pad")) usedAt.set(code, performance.now());
  if (!isHeld(code)) change(code, true);
  held.set(holder, code);
}

function change(code, down) {
  for (const drawn of document.querySelectorAll(`[data-key="${nameOf(code)}"]`)) drawn.classList.toggle("held", down);
  report(code, down);
}

export function releaseKeys() {
  for (const holder of [...held.keys()]) hold(holder, undefined);
  for (const code of tilts.keys()) tilt(code, 0);
}

// An element that has been drawn again never hears that its pointer has let go.
export function releaseRemoved() {
  for (const holder of [...held.keys()]) if (holder.isConnected === false) hold(holder, undefined);
}

// holdByPointer makes something that is drawn on the page a key.
export function holdByPointer(element, code) {
  element.dataset.key = nameOf(code);
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    hold(element, code);
  };
  element.onlostpointercapture = () => hold(element, undefined);
}
