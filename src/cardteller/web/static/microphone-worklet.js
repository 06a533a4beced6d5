// On the audio thread: thins the microphone's sound to about 16 kHz, and passes it on in blocks.

const BLOCK = 1024;

registerProcessor("microphone", class extends AudioWorkletProcessor {
  constructor({ processorOptions }) {
    super();
    Object.assign(this, { step: processorOptions.step, block: new Int16Array(BLOCK), filled: 0, sum: 0, count: 0 });
  }

  process([[samples = []]]) {
    for (const sample of samples) {
      this.sum += sample;
      if (++this.count < this.step) continue;
      this.block[this.filled++] = Math.max(-1, Math.min(1, this.sum / this.step)) * 32767;
      this.sum = this.count = 0;
      if (this.filled < BLOCK) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
});
