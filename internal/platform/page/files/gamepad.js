// Reads game pads. The second is player two's, if the game has one.
import { hold } from "./keys.js";
import { controlOf } from "./legend.js";

const PUSHED = 0.5;
// By their numbers in the W3C's standard layout.
const BUTTONS = { a: [0, 2], b: [1, 3], coin: [8], start: [9], up: [12], down: [13], left: [14], right: [15] };

// A pad keeps its side when the other is unplugged.
const sides = [];

export function pollGamepads() {
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.connected);
  for (const { index } of pads) {
    const free = [0, 1].find((side) => !pads.some((pad) => pad.index === sides[side]));
    if (!sides.includes(index) && free !== undefined) sides[free] = index;
  }
  sides.forEach((index, side) => {
    const pad = pads.find((p) => p.index === index);
    const [x, y] = pad?.axes ?? [];
    const pushed = { left: x < -PUSHED, right: x > PUSHED, up: y < -PUSHED, down: y > PUSHED };
    for (const [name, numbers] of Object.entries(BUTTONS)) {
      const down = pushed[name] || numbers.some((n) => pad?.buttons[n]?.pressed);
      const control = controlOf(side + 1, name) ?? controlOf(1, name);
      hold(`pad ${side} ${name}`, down ? control?.codes[0] : undefined);
    }
  });
}
