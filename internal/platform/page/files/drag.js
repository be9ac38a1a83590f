// Makes a drag on the picture player one's spinner, in a game that has one.
import { spin } from "./keys.js";
import { controlOf } from "./legend.js";

// For each pixel of the game's picture, however large that is shown.
const COUNTS_PER_PIXEL = 2;

const canvas = document.querySelector("canvas");
const unsent = { x: 0, y: 0 };
let last;

function follow({ pointerId, clientX, clientY }) {
  if (pointerId !== last?.pointerId) return;
  const scale = (COUNTS_PER_PIXEL * canvas.width) / canvas.getBoundingClientRect().width;
  unsent.x += (clientX - last.clientX) * scale;
  unsent.y += (clientY - last.clientY) * scale;
  last = { pointerId, clientX, clientY };
}

// sendDrag sends the whole counts, and keeps the fractions for the next frame.
export function sendDrag() {
  const [up, down, left, right] = controlOf(1, "spin")?.codes ?? [];
  for (const [axis, back, on] of [["x", left, right], ["y", up, down]]) {
    const counts = Math.round(unsent[axis]);
    unsent[axis] -= counts;
    spin(counts < 0 ? back : on, Math.abs(counts));
  }
}

export function listenToDrags() {
  const area = document.querySelector("main");
  area.onpointerdown = ({ pointerId, clientX, clientY, button }) => {
    if (last || !controlOf(1, "spin") || button !== 0) return;
    area.setPointerCapture(pointerId);
    last = { pointerId, clientX, clientY };
  };
  area.onpointermove = follow;
  area.onlostpointercapture = ({ pointerId }) => pointerId === last?.pointerId && (last = undefined);
}
