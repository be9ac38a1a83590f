// Draws the picture through WebGL, with the shader that raylib runs. picture.glsl describes its inputs.
// This canvas lies over the plain one, which shows while there is no WebGL or no GPU.
import { addTool, tell } from "./dom.js";
import { recall, remember } from "./storage.js";

export const shaded = document.querySelector("#shaded");
const gl = shaded.getContext("webgl", { alpha: false, antialias: false, depth: false });
const button = Object.assign(addTool("button", "tube", "Tube look"), { hidden: true, title: "Scanlines, as on an old arcade screen" });
const CHOICE = "tube";
// With no GPU a browser may imitate one, too slowly to be worth it for the plain picture.
const renderer = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
const imitated = /swiftshader|llvmpipe|softpipe|basic render/i.test(renderer);
let frame; // the uniform's place, while the shader works

function compile() {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, shaded.dataset.vertex], [gl.FRAGMENT_SHADER, shaded.dataset.fragment]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, "vertexPosition");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return undefined;
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, 0, 1, 1, 0, 1, 1), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  ["texture0", "palette"].forEach((name, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
  });
  return gl.getUniformLocation(program, "frame");
}

// The player's choice of the tube beats the game's, until that changes.
let chosen = recall(CHOICE);
let asked;

const choose = (choice) => remember(CHOICE, (chosen = choice));

// startShader calls redraw whenever the picture must be drawn again.
export function startShader(redraw) {
  const use = (place) => {
    frame = place;
    button.hidden = !frame;
    redraw();
  };
  shaded.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or it never comes back
    use(undefined);
  });
  shaded.addEventListener("webglcontextrestored", () => use(compile()));
  button.onclick = () => {
    choose(button.ariaPressed !== "true");
    redraw();
  };
  use(gl && compile());
}

export function drawShaded({ pixels, columns, rows, palette, turns, tube }) {
  if (asked === !tube) choose(null);
  if (tube && !asked && !frame) tell("This browser cannot show the tube look, which needs WebGL.", 6000);
  asked = tube;
  const on = Boolean(chosen ?? tube);
  if (button.ariaPressed !== String(on)) button.ariaPressed = on;
  shaded.hidden = !frame || (imitated && !on);
  if (shaded.hidden) return;
  const upload = (unit, format, width, height, bytes) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, format, gl.UNSIGNED_BYTE, bytes);
  };
  upload(0, gl.LUMINANCE, columns, rows, pixels);
  upload(1, gl.RGBA, 256, 1, palette);
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  gl.viewport(0, 0, width, height);
  gl.uniform4fv(frame, [0, 0, width, height, width, height, columns, rows, turns, on, 0, 0]);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}
