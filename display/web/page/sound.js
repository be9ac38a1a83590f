// Passes the game's samples to speaker.js, which runs on the audio thread.
let context;
let speaker;

// Call enableSound on a key event: a browser allows no sound before the user acts.
export async function enableSound() {
  if (context) return context.resume();
  context = new AudioContext({ sampleRate: 48000, latencyHint: "interactive" });
  await context.audioWorklet.addModule("page/speaker.js");
  speaker = new AudioWorkletNode(context, "speaker", { numberOfInputs: 0 });
  speaker.connect(context.destination);
}

export function playSamples(samples) {
  if (context?.state === "running") speaker?.port.postMessage(samples, [samples.buffer]);
}
