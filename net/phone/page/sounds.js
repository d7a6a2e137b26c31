// Plays the game's sounds. All are fetched at once, since fetching one when it is due would tell.

const VOLUME = 0.6;
const VIBRATE = "vibrate";
const VIBRATE_MILLISECONDS = 40;

export class Sounds {
  #context;
  #output;
  #buffers = new Map();
  #isLoading = false;

  // A browser allows sound only after a touch or a key, so call this on each.
  wake() {
    if (!this.#context) {
      this.#context = new AudioContext();
      this.#output = new GainNode(this.#context, { gain: VOLUME });
      this.#output.connect(this.#context.destination);
    }
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    if (!this.#isLoading) this.#load().catch(() => (this.#isLoading = false));
  }

  play(name) {
    if (name === VIBRATE) {
      if (this.#context) navigator.vibrate?.(VIBRATE_MILLISECONDS);
    } else if (this.#context?.state === "running" && this.#buffers.has(name)) {
      const source = new AudioBufferSourceNode(this.#context, { buffer: this.#buffers.get(name) });
      source.connect(this.#output);
      source.start();
    }
  }

  async #load() {
    this.#isLoading = true;
    for (const name of (await (await fetch("sounds.txt")).text()).split(" ")) {
      const recording = await (await fetch(`sounds/${name}.wav`)).arrayBuffer();
      this.#buffers.set(name, await this.#context.decodeAudioData(recording));
    }
  }
}
