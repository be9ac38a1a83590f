// Knows which keys work which buttons, and draws them beside the picture. legend.go describes the list.
import { add } from "./dom.js";
import { codeOf, holdByPointer, nameOf } from "./keys.js";

const CAPS = {
  ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Comma: ",", Period: ".", Slash: "/",
  ControlLeft: "Ctrl", ControlRight: "R Ctrl", AltLeft: "Alt", AltRight: "R Alt", ShiftLeft: "Shift", ShiftRight: "R Shift",
  NumpadDecimal: "Num .", NumpadAdd: "Num +", NumpadSubtract: "Num -", NumpadMultiply: "Num *",
};
export const DIRECTIONS = ["up", "down", "left", "right"];
export const ACTIONS = ["a", "b", "c", "d", "e", "f"];

let controls = [];

export const controlOf = (player, button) => controls.find((c) => c.player === player && c.button === button);
export const seatCount = () => Math.max(0, ...controls.map(({ player }) => player));
export const controlWith = (code) => controls.find(({ codes }) => codes.includes(code));

// A button's other keys are for encoders, but Space is worth showing.
const shownCodes = ({ codes }) => codes.filter((code, i) => i === 0 || code === codeOf("Space"));
const capOf = (code) => CAPS[nameOf(code)] ?? nameOf(code).replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
export const capsOf = (control) => shownCodes(control).map(capOf);

function addControl(parent, group, className) {
  if (group.length === 0) return;
  const control = add(parent, "div", "control");
  const keys = add(control, "div", className);
  for (const member of group) {
    // A row of the keypad's keys says so once.
    const cap = (code) => (member === group[0] ? capOf(code) : capOf(code).replace("Num ", ""));
    if (member.button === "spin") add(keys, "kbd", "spin", "Drag ↔");
    else for (const code of shownCodes(member)) holdByPointer(add(keys, "kbd", member.button, cap(code)), code);
  }
  const caption = add(control, "div", "caption");
  const label = [...new Set(group.map(({ label }) => label))].join(" / ");
  const { button } = group[0];
  if (!ACTIONS.includes(button)) return caption.append(label);
  // The round button is the one that the game shows, and the key above it is how to press it.
  const letter = button.toUpperCase();
  const [before, after] = label === `Button ${letter}` ? ["Button", ""] : ["", label];
  caption.append(before);
  add(caption, "b", `round ${button}`, letter);
  caption.append(after);
}

export function setLegend(json) {
  controls = JSON.parse(json)
    .map((control) => ({ ...control, codes: control.codes.filter((code) => nameOf(code) || control.button === "spin") }))
    .filter(({ codes }) => codes.length > 0);
  const footer = document.querySelector("footer");
  const shown = controls.filter(({ label }) => label);
  const players = [...new Set(shown.map(({ player }) => player))];
  footer.replaceChildren();
  footer.classList.toggle("crowded", players.length > 2 || shown.filter(({ button }) => ACTIONS.includes(button)).length > 6);
  document.body.classList.toggle("spins", controlOf(1, "spin") !== undefined);
  for (const player of players) {
    const side = add(footer, "section", "side");
    if (players.length > 1) add(side, "h2", "", `Player ${player}`);
    const own = shown.filter((control) => control.player === player);
    addControl(side, own.filter(({ button }) => DIRECTIONS.includes(button)), "arrows");
    for (const control of own) {
      if (!DIRECTIONS.includes(control.button)) addControl(side, [control], "keys");
    }
  }
}
