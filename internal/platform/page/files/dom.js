// What the other scripts share of the document.
const MESSAGE_MS = 12000;

const nav = document.querySelector("nav");
const status = document.querySelector("#status");
const message = document.querySelector("#message");
let fading;

export function add(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

// addTool adds a button or a link beside the title.
export const addTool = (tag, id, text) => Object.assign(add(nav, tag, "", text), { id });

// A tool that kept the focus would take Enter from the game.
nav.addEventListener("click", ({ target }) => target.blur());

// setStatus covers the picture while there is no game to show.
export function setStatus(text) {
  if (status.textContent !== text) status.textContent = text;
}

// tell shows a sentence in place of the title for a while, and the game goes on.
export function tell(text, ms = MESSAGE_MS) {
  message.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => (message.textContent = ""), ms);
}

// onDrop also keeps the browser from leaving the game, to show the file.
export function onDrop(take) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length > 0) take(event.dataTransfer.files[0]);
  });
}
