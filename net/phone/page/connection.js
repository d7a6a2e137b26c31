// One encrypted connection to the host. net/phone/cipher.py describes a message.

import { hchacha, open, seal, x25519 } from "./cipher.js";

const [SMALL, LARGE] = [128, 2048];
const LENGTH_BYTES = 4;
const [FROM_HOST, FROM_PHONE] = [0, 1];
const SILENT_MILLISECONDS = 5000;

function nonce(direction, count) {
  const bytes = new Uint8Array(12);
  bytes[0] = direction;
  new DataView(bytes.buffer).setBigUint64(4, BigInt(count));
  return bytes;
}

export class Connection {
  #socket = new WebSocket(`ws://${location.host}/table`);
  #key;
  #sent = 0;
  #received = 0;
  #watchdog;
  #onLost;

  // Says `hello` as soon as it can. Neither callback comes after `close`.
  constructor(hello, onMessage, onLost) {
    const secret = crypto.getRandomValues(new Uint8Array(32));
    this.#onLost = onLost;
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#socket.send(x25519(secret));
    this.#socket.onclose = () => this.lose();
    this.#socket.onmessage = ({ data }) => {
      this.#watch();
      try {
        if (this.#key) return this.#receive(new Uint8Array(data), onMessage);
        this.#key = hchacha(x25519(secret, new Uint8Array(data)), new Uint8Array(16));
        this.#write(JSON.stringify(hello), LARGE);
      } catch {
        this.lose();
      }
    };
    this.#watch();
  }

  // Sends a touch or a receipt. All are of one size.
  send(message) {
    this.#write(JSON.stringify(message), SMALL);
  }

  close() {
    clearTimeout(this.#watchdog);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = this.#onLost = null;
    this.#socket.close();
  }

  lose() {
    const onLost = this.#onLost;
    this.close();
    onLost?.();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.lose(), SILENT_MILLISECONDS);
  }

  #receive(sealed, onMessage) {
    const plain = open(this.#key, nonce(FROM_HOST, this.#received++), sealed);
    const length = new DataView(plain.buffer).getUint32(0);
    if (length) onMessage(plain.subarray(LENGTH_BYTES, LENGTH_BYTES + length));
    else this.#write("", SMALL); // A heartbeat is answered in kind.
  }

  #write(text, size) {
    if (!this.#key || this.#socket.readyState !== WebSocket.OPEN) return;
    const content = new TextEncoder().encode(text);
    while (size < LENGTH_BYTES + content.length) size *= 2;
    const plain = new Uint8Array(size);
    new DataView(plain.buffer).setUint32(0, content.length);
    plain.set(content, LENGTH_BYTES);
    this.#socket.send(seal(this.#key, nonce(FROM_PHONE, this.#sent++), plain));
  }
}
