// Connects the page to the web screen. Its wire.go describes the messages.
import { greetGame, listenToControls, pollControls, showControls } from "./controls.js";
import { onDrop, setStatus, tell } from "./dom.js";
import { onControls, releaseKeys } from "./keys.js";
import { applyPicture, clearPicture, drawPicture } from "./picture.js";
import { playSamples } from "./sound.js";

const PICTURE = 0;
const LEGEND = 2;
const ACK = Uint8Array.of(2, 0);
const MOTION = 3;
const RETRY_MS = 1000;

let socket;

function connect() {
  socket = new WebSocket(`ws://${location.host}/play`);
  socket.binaryType = "arraybuffer";
  socket.onopen = clearPicture;
  let greeted = false;
  socket.onmessage = ({ data }) => {
    const message = new Uint8Array(data);
    if (message[0] === PICTURE) {
      applyPicture(message);
      if (!greeted) greetGame();
      greeted = true;
    } else if (message[0] === LEGEND) {
      showControls(new TextDecoder().decode(message.subarray(1)));
    } else {
      playSamples(new Int16Array(data, 2));
    }
    send(ACK);
  };
  socket.onclose = ({ reason }) => {
    releaseKeys();
    setStatus(reason || "The game has stopped. Waiting for it…");
    setTimeout(connect, RETRY_MS);
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(message);
}

function frame() {
  pollControls();
  drawPicture();
  requestAnimationFrame(frame);
}

setStatus("Connecting…");
connect();
listenToControls();
onDrop(() => tell("This page opens no files. Give the file to the program itself."));
onControls(
  (code, down) => send(Uint8Array.of(down ? 1 : 0, code)),
  (motion, code, amount) => send(Uint8Array.of(MOTION, motion, code, code >> 8, amount)),
);
frame();
