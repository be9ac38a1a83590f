// Draws the game's keys under the picture. legend.go describes the list.
import { nameOf } from "./keys.js";

const CAPS = {
  ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Comma: ",", Period: ".", Slash: "/",
  ControlLeft: "Ctrl", ControlRight: "R Ctrl", AltLeft: "Alt", AltRight: "R Alt", ShiftLeft: "Shift", ShiftRight: "R Shift",
};
const DIRECTIONS = ["up", "down", "left", "right"];

function add(parent, tag, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function addKey(parent, { button, code }) {
  const name = nameOf(code);
  const cap = CAPS[name] ?? name.replace(/^(Key|Digit)/, "");
  add(parent, "kbd", cap.length > 1 ? `${button} wide` : button, cap).dataset.key = name;
}

function addControl(parent, keys, className) {
  if (keys.length === 0) return;
  const control = add(parent, "div", "control");
  const holder = add(control, "div", className);
  for (const key of keys) addKey(holder, key);
  control.append([...new Set(keys.map(({ label }) => label))].join(" / "));
}

export function drawLegend() {
  const footer = document.querySelector("footer");
  const legend = JSON.parse(footer.dataset.legend).filter(({ code }) => nameOf(code));
  const players = [...new Set(legend.map(({ player }) => player))];
  for (const player of players) {
    const side = add(footer, "section", "side");
    if (players.length > 1) add(side, "h2", "", `Player ${player}`);
    const keys = legend.filter((key) => key.player === player);
    addControl(side, keys.filter(({ button }) => DIRECTIONS.includes(button)), "stick");
    for (const key of keys) {
      if (!DIRECTIONS.includes(key.button)) addControl(side, [key], "single");
    }
  }
}
