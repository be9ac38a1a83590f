// Reads game pads. Each takes the first free seat when it is first pressed, and keeps it while it is there.
import { hold, tilt, use, usedAt } from "./keys.js";
import { ACTIONS, DIRECTIONS, controlOf, seatCount } from "./legend.js";

const PUSHED = 0.5;
const STEERED_MS = 10000;
// A stick tilts between these. A worn one rests off its centre, and falls short of its ends.
const [LEAST_TILT, MOST_TILT] = [0.15, 0.95];
// By their numbers in the W3C's standard layout. A to F come first.
const BUTTONS = { coin: 8, start: 9 };
const D_PAD = { up: 12, down: 13, left: 14, right: 15 };
// A pad with no standard layout has its d-pad on this axis, in eight steps clockwise from -1, which is up.
const HAT_AXIS = 9;
const HAT = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];

// What is known of each pad, by its index.
const known = new Map();

// axis gives nothing until the axis has moved, since one that has never reported may read as an end.
function axis(pad, state, n) {
  if (pad.axes[n] !== state.firstAxes[n]) state.firstAxes[n] = NaN;
  return Number.isNaN(state.firstAxes[n]) ? pad.axes[n] : undefined;
}

function dPadOf(pad, state) {
  if (pad.mapping === "standard" || pad.axes.length <= HAT_AXIS) return DIRECTIONS.filter((way) => pad.buttons[D_PAD[way]]?.pressed);
  const step = (axis(pad, state, HAT_AXIS) + 1) * 3.5;
  return Math.abs(step - Math.round(step)) < 0.1 ? (HAT[Math.round(step)]?.split(" ") ?? []) : [];
}

// read returns the names of the controls that are down, and how far the stick leans each way.
function read(pad, state) {
  const [x, y] = [0, 1].map((n) => axis(pad, state, n) ?? 0);
  const leans = { up: -y, down: y, left: -x, right: x };
  // In a game with no C or D, those two are A and B again.
  const actions = ACTIONS.map((name, n) => (controlOf(1, name) || n > 3 ? name : ACTIONS[n % 2]));
  const buttons = [...actions.map((name, n) => [name, n]), ...Object.entries(BUTTONS)].filter(([, n]) => pad.buttons[n]?.pressed);
  return { leans, down: [...buttons.map(([name]) => name), ...dPadOf(pad, state), ...Object.keys(leans).filter((way) => leans[way] > PUSHED)] };
}

function isSteeredWithoutAPad(player) {
  const codes = [...DIRECTIONS, "spin"].flatMap((name) => controlOf(player, name)?.codes ?? []);
  return codes.some((code) => performance.now() - usedAt.get(code) < STEERED_MS);
}

// Start, while somebody plays by keys or touch, is a friend who joins. A pad that finds no free seat is player one's.
function freeSeat(joins) {
  const isTaken = (player) => [...known.values()].some((state) => state.player === player) || (joins && isSteeredWithoutAPad(player));
  return Array.from({ length: seatCount() }, (_, n) => n + 1).find((player) => !isTaken(player)) ?? 1;
}

function press(index, state, { down, leans }) {
  const codeOf = (name) => controlOf(name === "coin" ? 1 : state.player, name)?.codes[0];
  for (const name of [...ACTIONS, ...Object.keys(BUTTONS), ...DIRECTIONS]) hold(`pad ${index} ${name}`, down.includes(name) ? codeOf(name) : undefined);
  for (const way of controlOf(1, "spin") ? DIRECTIONS : []) {
    const share = Math.max(((leans[way] ?? 0) - LEAST_TILT) / (MOST_TILT - LEAST_TILT), 0);
    if (share !== (state.tilts[way] ?? 0)) tilt(codeOf(way), (state.tilts[way] = share));
  }
}

export function pollGamepads() {
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.connected);
  for (const [index, state] of known) {
    if (pads.some((pad) => pad.index === index && pad.id === state.id)) continue;
    press(index, state, { down: [], leans: {} });
    known.delete(index);
  }
  for (const pad of pads) {
    if (!known.has(pad.index)) known.set(pad.index, { id: pad.id, firstAxes: [...pad.axes], tilts: {} });
    const state = known.get(pad.index);
    const controls = read(pad, state);
    if (controls.down.length > 0 && seatCount() > 0) state.player ??= freeSeat(controls.down.includes("start"));
    if (state.player === 1 && controls.down.length > 0 && !state.wasDown) use("stick");
    state.wasDown = controls.down.length > 0;
    if (state.player) press(pad.index, state, controls);
  }
}
