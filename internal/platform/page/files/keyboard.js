// Reads the real keyboard.
import { tell } from "./dom.js";
import { codeOf, hold, releaseKeys } from "./keys.js";
import { capsOf, controlOf, controlWith } from "./legend.js";

const HINT_MS = 5000;
let secondPlayerSeen = false;

// A letter that the game uses goes by what is printed on its key, as the legend does, since
// German and French keyboards have Z elsewhere. Any other key goes by its place.
function codeFor(event) {
  const printed = codeOf(`Key${event.key?.toUpperCase()}`);
  return controlWith(printed) ? printed : codeOf(event.code);
}

// The browser keeps its shortcuts, but not those on a player's keys: arcade
// encoders send Ctrl and Alt for the buttons, and Alt-Left would leave the page.
function belongsToBrowser(event, control) {
  const shortcut = event.ctrlKey || event.code === "Tab" || /^F\d/.test(event.code);
  return shortcut && !(control?.player === 1 || (control && secondPlayerSeen));
}

// A game says "press A", and the key of that name is player two's, or nobody's.
function explain(event, control) {
  const button = event.key?.toLowerCase();
  if (control?.player !== 1 && !secondPlayerSeen && ["a", "b"].includes(button)) nameKeysOf(button);
}

function nameKeysOf(button) {
  const control = controlOf(1, button);
  if (control?.label) tell(`For button ${button.toUpperCase()}, press ${capsOf(control).join(" or ")}.`, HINT_MS);
}

export function listenToKeyboard() {
  // A newcomer may try the mouse.
  document.querySelector("canvas").onclick = () => document.body.classList.contains("touch") || nameKeysOf("a");
  addEventListener("keydown", (event) => {
    // macOS reports no releases while Command is down.
    if (event.metaKey) return releaseKeys();
    if (event.target.closest?.("nav") && /Enter|Space/.test(event.code)) return;
    const code = codeFor(event);
    const control = controlWith(code);
    if (code === undefined) return;
    if (control?.player === 1) document.body.classList.remove("touch");
    if (!belongsToBrowser(event, control)) event.preventDefault();
    if (!event.ctrlKey) {
      explain(event, control);
      secondPlayerSeen ||= control?.player === 2 && control.button !== "a";
    }
    hold(event.code, code);
  });
  addEventListener("keyup", (event) => hold(event.code, undefined));
}
