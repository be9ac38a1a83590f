// A site's links and buttons: the deal, and replays in and out. Package arcade is the other end.
import { add, addTool, onDrop, tell } from "./dom.js";
import { setPaused } from "./pause.js";

export { tell };
export const [deal, game] = ["deal", "game"].map((name) => new URLSearchParams(location.search).get(name));

const addHidden = (tag, id, text) => Object.assign(addTool(tag, id, text), { hidden: true });

const open = addHidden("button", "open", "Open replay");
const speed = addHidden("button", "speed", "");
const anyDeal = addHidden("a", "any-deal", "New deals");
const share = addHidden("a", "share", "Share deal");
const save = addHidden("a", "save", "Save replay");
const chooser = Object.assign(add(document.body, "input"), { type: "file", hidden: true });

let inGame = false;
export const setInGame = (now) => (inGame = now);
anyDeal.onclick = () => !inGame || confirm("Leave this game? Its score will not count.");

function addressOf(number, program) {
  const address = new URL(location);
  if (program) address.searchParams.set("game", program);
  if (number) address.searchParams.set("deal", number);
  else address.searchParams.delete("deal");
  return address.href;
}

// number is empty if no link would deal what is showing, and program is for an only game.
export function offerDeal(number, program) {
  Object.assign(share, { href: addressOf(number, program), hidden: !number });
}

// fixDeal is for an address that asks for a deal.
export function fixDeal(number) {
  Object.assign(anyDeal, { href: addressOf(), hidden: false });
  tell(`Every game here has deal ${number}.`, 6000);
}

const SPEEDS = [1, 2, 4, 8];
export let replaySpeed;

function setSpeed(times) {
  replaySpeed = times;
  speed.textContent = `Speed ${times}×`;
}

speed.onclick = () => setSpeed(SPEEDS[(SPEEDS.indexOf(replaySpeed) + 1) % SPEEDS.length]);

export function setReplaying(now) {
  if (now) setPaused(false);
  speed.hidden = !now;
  setSpeed(1);
}

// keepStorage waits until there is a score to lose, since some browsers ask the player.
export const keepStorage = () => navigator.storage?.persist?.().catch(() => {});

share.onclick = async (event) => {
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(share.href);
    tell("A link to this deal is copied.", 3000);
  } catch {
    tell(`Send a friend this link: ${share.href}`);
  }
};

save.onclick = () => tell(`Saving your last whole game, as ${save.download}.`, 6000);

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

open.onclick = () => (inGame ? tell("Finish this game first.", 3000) : chooser.click());
chooser.onchange = async () => {
  if (chooser.files.length > 0) await take(chooser.files[0]);
  chooser.value = "";
};
onDrop((file) => take(file));
