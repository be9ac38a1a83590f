// Keeps the page's copy of the canvas, and draws it as large as fits.
import { drawShaded, shaded, startShader } from "./shader.js";

const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d", { alpha: false });
const paletteBytes = new Uint8Array(256 * 4);
const palette = new Uint32Array(paletteBytes.buffer);
let columns = 0;
let rows = 0;
let pixels = new Uint8Array();
let turns = 0;
let tube = false;
let image = new ImageData(canvas.width, canvas.height);
let changed = false;

// For each number of quarter turns: the pixel at the top left, and the steps to
// the next one across and down.
const scanOrders = () => [
  [0, 1, columns],
  [columns * (rows - 1), -columns, 1],
  [columns * rows - 1, -1, -columns],
  [columns - 1, columns, -1],
];

// clearPicture returns to the picture that a new connection starts from.
export function clearPicture() {
  pixels.fill(0);
  for (let i = 0; i < 256; i++) paletteBytes.set([0, 0, 0, 255], 4 * i);
}

// applyPicture takes a message that picture.go describes.
export function applyPicture(message) {
  const numbers = new DataView(message.buffer);
  const number = (at) => numbers.getUint16(at, true);
  [turns, tube] = [message[1] % 4, message[1] >= 4];
  if (number(2) !== columns || number(4) !== rows) {
    [columns, rows] = [number(2), number(4)];
    pixels = new Uint8Array(columns * rows);
  }
  let at = 7;
  if (message[6]) {
    for (let i = 0; i < 256; i++, at += 3) paletteBytes.set(message.subarray(at, at + 3), 4 * i);
  }
  while (at < message.length) {
    const end = at + 6 + number(at + 4);
    pixels.set(message.subarray(at + 6, end), number(at) + number(at + 2) * columns);
    at = end;
  }
  changed = true;
}

export function drawPicture() {
  if (!changed || columns === 0) return;
  changed = false;
  const [width, height] = turns % 2 ? [rows, columns] : [columns, rows];
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    image = new ImageData(width, height);
    document.body.classList.toggle("upright", height > width);
    fit();
  }
  const out = new Uint32Array(image.data.buffer);
  const [corner, across, down] = scanOrders()[turns];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++) out[i++] = palette[pixels[corner + x * across + y * down]];
  }
  context.putImageData(image, 0, 0);
  drawShaded({ pixels, columns, rows, palette: paletteBytes, turns, tube });
}

function fit() {
  const room = canvas.parentElement.getBoundingClientRect();
  const maxScale = devicePixelRatio * Math.min(room.width / canvas.width, room.height / canvas.height);
  // A whole number keeps the pixels even, but that is not worth a tenth of the picture, or any in a small window.
  const fills = Math.floor(maxScale) < 0.9 * maxScale || matchMedia("(max-width: 700px), (max-height: 480px)").matches;
  const scale = fills ? maxScale : Math.floor(maxScale);
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.floor(side * scale + 1e-6));
  const centre = (spare) => Math.floor(spare / 2);
  const place = {
    width: `${width / devicePixelRatio}px`,
    height: `${height / devicePixelRatio}px`,
    left: `${centre(room.width - width / devicePixelRatio)}px`,
    top: `${centre(room.height - height / devicePixelRatio)}px`,
  };
  Object.assign(canvas.style, place);
  Object.assign(shaded.style, place);
  Object.assign(shaded, { width, height }); // which clears it
  redraw();
}

function redraw() {
  changed = true;
  drawPicture();
}

new ResizeObserver(fit).observe(canvas.parentElement);
startShader(redraw);
