// Turns the keyboard, and the keys drawn on the page, into Linux key codes.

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

export const nameOf = (code) => [...CODES].find(([, c]) => c === code)?.[0];

const held = new Set();
let report;

function set(name, down) {
  if (!CODES.has(name) || held.has(name) === down) return;
  held[down ? "add" : "delete"](name);
  onScreenKey(name)?.classList.toggle("held", down);
  report(CODES.get(name), down);
}

const onScreenKey = (name) => document.querySelector(`[data-key="${name}"]`);

export function releaseKeys() {
  for (const name of held) set(name, false);
}

// The browser keeps its shortcuts, but not those on the game's own keys: arcade
// encoders send Ctrl and Alt for the buttons, and Alt-Left would leave the page.
function belongsToBrowser(event) {
  const shortcut = event.ctrlKey || event.code === "Tab" || /^F\d/.test(event.code);
  return shortcut && !onScreenKey(event.code);
}

// listenToKeys calls onChange(code, down) once for each press and each release.
export function listenToKeys(onChange) {
  report = onChange;
  addEventListener("keydown", (event) => {
    // macOS reports no releases while Command is down.
    if (event.metaKey) return releaseKeys();
    if (CODES.has(event.code) && !belongsToBrowser(event)) event.preventDefault();
    set(event.code, true);
  });
  addEventListener("keyup", (event) => set(event.code, false));
  // The page gets no keyup after it loses focus.
  for (const type of ["blur", "pagehide", "contextmenu"]) addEventListener(type, releaseKeys);
  document.addEventListener("visibilitychange", releaseKeys);

  for (const key of document.querySelectorAll("[data-key]")) {
    key.onpointerdown = (event) => {
      key.setPointerCapture(event.pointerId);
      set(key.dataset.key, true);
    };
    key.onlostpointercapture = () => set(key.dataset.key, false);
  }
}
