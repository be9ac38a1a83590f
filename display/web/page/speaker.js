// Plays samples as they arrive, through a small jitter buffer.
const TARGET_SAMPLES = sampleRate * 0.04;
const MAX_SAMPLES = sampleRate * 0.08;

class Speaker extends AudioWorkletProcessor {
  ring = new Float32Array(MAX_SAMPLES);
  written = 0;
  played = 0;
  underrun = true;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => {
      for (const sample of data) this.ring[this.written++ % MAX_SAMPLES] = sample / 32768;
      // Skip ahead when the buffer overflows, or the sound would stay late.
      if (this.written - this.played > MAX_SAMPLES) this.played = this.written - TARGET_SAMPLES;
    };
  }

  process(_, [[out]]) {
    const needed = this.underrun ? TARGET_SAMPLES : out.length;
    this.underrun = this.written - this.played < needed;
    if (!this.underrun) {
      for (let i = 0; i < out.length; i++) out[i] = this.ring[this.played++ % MAX_SAMPLES];
    }
    return true;
  }
}

registerProcessor("speaker", Speaker);
