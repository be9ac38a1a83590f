// A site's links and buttons: the deal, and replays in and out. Package cli is the other end.
import { add, onDrop, tell } from "./dom.js";

export { tell };
export const [deal, game] = ["deal", "game"].map((name) => new URLSearchParams(location.search).get(name));

const nav = document.querySelector("nav");

function addTool(tag, id, text) {
  return Object.assign(add(nav, tag, "", text), { id, hidden: true });
}

const share = addTool("a", "share", "Share this deal");
const anyDeal = addTool("a", "any-deal", "New deals");
const save = addTool("a", "save", "Save replay");
const open = addTool("button", "open", "Open replay");
const chooser = Object.assign(add(nav, "input"), { type: "file", hidden: true });

// A tool that kept the focus would take Space and Enter from the game.
nav.addEventListener("click", ({ target }) => target.blur());

function addressOf(number, program) {
  const address = new URL(location);
  if (program) address.searchParams.set("game", program);
  if (number) address.searchParams.set("deal", number);
  else address.searchParams.delete("deal");
  return address.href;
}

// program is empty for an only game. fixed says that the address asks for this deal, so that every game has it.
export function offerDeal(number, program, fixed) {
  Object.assign(share, { href: addressOf(number, program), hidden: false });
  if (!fixed) return;
  Object.assign(anyDeal, { href: addressOf(), hidden: false });
  tell(`Every game here has deal ${number}.`, 6000);
}

share.onclick = async (event) => {
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(share.href);
    tell("The link is copied.", 3000);
  } catch {
    tell(`Send a friend this link: ${share.href}`);
  }
};

export function offerReplay(name, bytes) {
  URL.revokeObjectURL(save.href);
  Object.assign(save, { href: URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" })), download: name, hidden: false });
}

let take = () => tell("This game has no replays.");

// takeReplays reads one byte past the limit at most, which the game then refuses.
export function takeReplays(limit, onFile) {
  open.hidden = false;
  take = async (file) => {
    try {
      onFile(file.name, new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()));
    } catch {
      tell(`${file.name} cannot be read as a file.`);
    }
  };
}

open.onclick = () => chooser.click();
chooser.onchange = async () => {
  if (chooser.files.length > 0) await take(chooser.files[0]);
  chooser.value = "";
};
onDrop((file) => take(file));
