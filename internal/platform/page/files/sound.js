// Plays samples as they arrive, a little late so that jitter leaves no gap. It uses no
// AudioWorklet, which a page that is served without HTTPS does not have.
import { addTool } from "./dom.js";
import { isPaused } from "./pause.js";
import { recall, remember } from "./storage.js";

const RATE = 48000;
const TARGET_SAMPLES = RATE * 0.05;
const MAX_SAMPLES = RATE * 0.12;

let context;
let speaker;
let next = 0;

const mute = Object.assign(addTool("button", "mute", "Mute"), { ariaPressed: recall("mute") ?? false });
const isMuted = () => mute.ariaPressed === "true";
mute.onclick = () => {
  mute.ariaPressed = !isMuted();
  remember("mute", isMuted());
};

// Call enableSound when the user acts: a browser allows no sound before.
export function enableSound() {
  if (context) return context.resume();
  context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
  speaker = new GainNode(context);
  speaker.connect(context.destination);
}

export function playSamples(samples) {
  if (context?.state !== "running" || isMuted() || isPaused()) return;
  const now = Math.round(context.currentTime * RATE);
  if (next < now) next = now + TARGET_SAMPLES;
  // Past this the sound would stay late.
  if (next > now + MAX_SAMPLES) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  const out = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) out[i] = samples[i] / 32768;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(speaker);
  source.start(next / RATE);
  next += samples.length;
}
