// Runs game.wasm in the page. Package tab is the other end.
import "../wasm_exec.js";
import { greetGame, listenToControls, pollControls, showControls } from "./controls.js";
import { setStatus } from "./dom.js";
import { onControls } from "./keys.js";
import { applyPicture, clearPicture, drawPicture } from "./picture.js";
import { playSamples } from "./sound.js";
import * as storage from "./storage.js";
import * as tools from "./tools.js";

let wasHidden = false;
document.addEventListener("visibilitychange", () => (wasHidden ||= document.hidden));

// The game runs its whole frame inside onFrame.
function awaitFrame(onFrame) {
  requestAnimationFrame((time) => {
    if (document.hidden) return awaitFrame(onFrame);
    const resumed = wasHidden;
    wasHidden = false;
    pollControls();
    onFrame(performance.now() - time, resumed);
    drawPicture();
  });
}

globalThis.kiosk = {
  open(onKey, onMotion) {
    clearPicture();
    onControls(onKey, onMotion);
    greetGame();
  },
  close: () => onControls(() => {}, () => {}),
  setLegend: showControls,
  show: applyPicture,
  play: (bytes) => playSamples(new Int16Array(bytes.buffer)),
  awaitFrame,
  storage,
  tools,
};

setStatus("Loading…");
listenToControls();
try {
  const response = await fetch("game.wasm");
  if (!response.ok) throw new Error(`game.wasm: the server answered ${response.status}`);
  const go = new Go();
  // instantiateStreaming would need the host to know the file's type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
  setStatus("The game has stopped. Reload the page to play again.");
} catch (error) {
  setStatus(`The game could not start. ${error.message}`);
}
