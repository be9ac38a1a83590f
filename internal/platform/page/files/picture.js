// Keeps the page's copy of the canvas, and draws it as large as fits.
const WIDTH = 320;
const HEIGHT = 180;

const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d", { alpha: false });
const pixels = new Uint8Array(WIDTH * HEIGHT);
const paletteBytes = new Uint8Array(256 * 4);
const palette = new Uint32Array(paletteBytes.buffer);
let turns = 0;
let image = new ImageData(WIDTH, HEIGHT);
let changed = false;

// For each number of quarter turns: the pixel at the top left, and the steps to
// the next one across and down.
const SCAN_ORDERS = [
  [0, 1, WIDTH],
  [WIDTH * (HEIGHT - 1), -WIDTH, 1],
  [WIDTH * HEIGHT - 1, -1, -WIDTH],
  [WIDTH - 1, WIDTH, -1],
];

// clearPicture returns to the picture that a new connection starts from.
export function clearPicture() {
  pixels.fill(0);
  for (let i = 0; i < 256; i++) paletteBytes.set([0, 0, 0, 255], 4 * i);
}

export function applyPicture(message) {
  const numbers = new DataView(message.buffer);
  turns = message[1] % 4;
  let at = 3;
  if (message[2]) {
    for (let i = 0; i < 256; i++, at += 3) paletteBytes.set(message.subarray(at, at + 3), 4 * i);
  }
  while (at < message.length) {
    const offset = numbers.getUint16(at, true);
    const end = at + 4 + numbers.getUint16(at + 2, true);
    pixels.set(message.subarray(at + 4, end), offset);
    at = end;
  }
  changed = true;
}

export function drawPicture() {
  if (!changed) return;
  changed = false;
  const [width, height] = turns % 2 ? [HEIGHT, WIDTH] : [WIDTH, HEIGHT];
  if (canvas.width !== width) {
    Object.assign(canvas, { width, height });
    image = new ImageData(width, height);
    fit();
  }
  const out = new Uint32Array(image.data.buffer);
  const [corner, across, down] = SCAN_ORDERS[turns];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++) out[i++] = palette[pixels[corner + x * across + y * down]];
  }
  context.putImageData(image, 0, 0);
}

function fit() {
  const room = canvas.parentElement.getBoundingClientRect();
  const maxScale = devicePixelRatio * Math.min(room.width / canvas.width, room.height / canvas.height);
  // A whole number keeps the pixels even, but that is not worth a fifth of the picture, or any in a small window.
  const fills = Math.floor(maxScale) < 0.8 * maxScale || matchMedia("(max-width: 700px), (max-height: 480px)").matches;
  const scale = (fills ? maxScale : Math.floor(maxScale)) / devicePixelRatio;
  const centre = (spare) => Math.floor(spare / 2);
  Object.assign(canvas.style, {
    width: `${canvas.width * scale}px`,
    height: `${canvas.height * scale}px`,
    left: `${centre(room.width - canvas.width * scale)}px`,
    top: `${centre(room.height - canvas.height * scale)}px`,
  });
}

new ResizeObserver(fit).observe(canvas.parentElement);
