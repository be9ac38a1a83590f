// Connects the page to the game. wire.go describes the messages.
import { listenToKeys, releaseKeys } from "./keys.js";
import { drawLegend } from "./legend.js";
import { applyPicture, clearPicture } from "./picture.js";
import { playSamples, enableSound } from "./sound.js";

const PICTURE = 0;
const ACK = Uint8Array.of(2, 0);
const RETRY_MS = 1000;

const status = document.querySelector("#status");
let socket;

function connect() {
  socket = new WebSocket(`ws://${location.host}/play`);
  socket.binaryType = "arraybuffer";
  socket.onopen = clearPicture;
  socket.onmessage = ({ data }) => {
    const message = new Uint8Array(data);
    if (message[0] === PICTURE) {
      applyPicture(message);
      status.textContent &&= "";
    } else {
      playSamples(new Int16Array(data, 2));
    }
    send(ACK);
  };
  socket.onclose = ({ reason }) => {
    releaseKeys();
    status.textContent = reason || "The game has stopped. Waiting for it…";
    setTimeout(connect, RETRY_MS);
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(message);
}

connect();
drawLegend();
listenToKeys((code, down) => {
  send(Uint8Array.of(down ? 1 : 0, code));
  enableSound();
});
