// X25519 (RFC 7748), ChaCha20-Poly1305 (RFC 8439) and HChaCha20 (draft-irtf-cfrg-xchacha).
// A page on plain HTTP has no crypto.subtle, so they are written out here.

const TAG_BYTES = 16;
const FIELD = 2n ** 255n - 19n;
const SIGMA = new TextEncoder().encode("expand 32-byte k");

const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const numberOf = (bytes) => bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
const reduced = (number) => ((number % FIELD) + FIELD) % FIELD;

function bytesOf(number, length) {
  return Uint8Array.from({ length }, (_, at) => Number((number >> BigInt(8 * at)) & 255n));
}

function wordsOf(...parts) {
  const view = viewOf(Uint8Array.from(parts.flatMap((part) => [...part])));
  return Int32Array.from({ length: view.byteLength / 4 }, (_, at) => view.getInt32(4 * at, true));
}

function inverse(number) {
  let result = 1n;
  for (let power = FIELD - 2n; power; power >>= 1n) {
    if (power & 1n) result = reduced(result * number);
    number = reduced(number * number);
  }
  return result;
}

// BigInt does not take constant time, so a secret must serve one connection alone.
export function x25519(secret, point = bytesOf(9n, 32)) {
  const scalar = (numberOf(secret) & (2n ** 254n - 8n)) | (2n ** 254n);
  const u = numberOf(point) % 2n ** 255n;
  let [x2, z2, x3, z3] = [1n, 0n, u, 1n];
  for (let place = 254n; place >= 0n; place--) {
    const swaps = (scalar >> place) & 1n;
    if (swaps) [x2, z2, x3, z3] = [x3, z3, x2, z2];
    const a = x2 + z2;
    const b = x2 - z2;
    const [aa, bb] = [reduced(a * a), reduced(b * b)];
    const [da, cb] = [reduced((x3 - z3) * a), reduced((x3 + z3) * b)];
    const e = aa - bb;
    [x2, z2] = [reduced(aa * bb), reduced(e * (aa + 121665n * e))];
    [x3, z3] = [reduced((da + cb) ** 2n), reduced(u * (da - cb) ** 2n)];
    if (swaps) [x2, z2, x3, z3] = [x3, z3, x2, z2];
  }
  const shared = reduced(x2 * inverse(z2));
  if (!shared) throw new Error("The key is a point of small order.");
  return bytesOf(shared, 32);
}

function mix(x, a, b, d, turn) {
  x[a] += x[b];
  const word = x[d] ^ x[a];
  x[d] = (word << turn) | (word >>> (32 - turn));
}

function quarterRound(x, a, b, c, d) {
  mix(x, a, b, d, 16);
  mix(x, c, d, b, 12);
  mix(x, a, b, d, 8);
  mix(x, c, d, b, 7);
}

function twentyRounds(x) {
  for (let pair = 0; pair < 10; pair++) {
    for (let i = 0; i < 4; i++) quarterRound(x, i, 4 + i, 8 + i, 12 + i);
    for (let i = 0; i < 4; i++) {
      quarterRound(x, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
    }
  }
}

export function hchacha(key, input) {
  const x = wordsOf(SIGMA, key, input);
  twentyRounds(x);
  const derived = new Uint8Array(32);
  [0, 1, 2, 3, 12, 13, 14, 15].forEach((word, at) => viewOf(derived).setInt32(4 * at, x[word], true));
  return derived;
}

export function chacha(key, nonce, counter, data) {
  const state = wordsOf(SIGMA, key, bytesOf(BigInt(counter), 4), nonce);
  const x = new Int32Array(16);
  const result = new Uint8Array(data.length);
  for (let block = 0; block < data.length; block += 64, state[12]++) {
    x.set(state);
    twentyRounds(x);
    for (let at = 0; at < 64 && block + at < data.length; at++) {
      result[block + at] = data[block + at] ^ ((x[at >> 2] + state[at >> 2]) >>> (8 * (at & 3)));
    }
  }
  return result;
}

function poly1305Tag(key, nonce, encrypted, associated) {
  const oneTimeKey = chacha(key, nonce, 0, new Uint8Array(32));
  const factor = numberOf(oneTimeKey.subarray(0, 16)) & 0x0ffffffc0ffffffc0ffffffc0fffffffn;
  const rounded = (bytes) => Math.ceil(bytes.length / 16) * 16;
  const blocks = new Uint8Array(rounded(associated) + rounded(encrypted) + 16);
  const view = viewOf(blocks);
  blocks.set(associated);
  blocks.set(encrypted, rounded(associated));
  view.setUint32(blocks.length - 16, associated.length, true);
  view.setUint32(blocks.length - 8, encrypted.length, true);
  const [topBit, prime] = [2n ** 128n, 2n ** 130n - 5n];
  let sum = 0n;
  for (let at = 0; at < blocks.length; at += 16) {
    const block = view.getBigUint64(at, true) + (view.getBigUint64(at + 8, true) << 64n);
    sum = ((sum + topBit + block) * factor) % prime;
  }
  return bytesOf(sum + numberOf(oneTimeKey.subarray(16)), TAG_BYTES);
}

export function seal(key, nonce, data, associated = new Uint8Array()) {
  const encrypted = chacha(key, nonce, 1, data);
  const sealed = new Uint8Array(data.length + TAG_BYTES);
  sealed.set(encrypted);
  sealed.set(poly1305Tag(key, nonce, encrypted, associated), data.length);
  return sealed;
}

export function open(key, nonce, sealed, associated = new Uint8Array()) {
  const [encrypted, given] = [sealed.subarray(0, -TAG_BYTES), sealed.subarray(-TAG_BYTES)];
  const right = poly1305Tag(key, nonce, encrypted, associated);
  const differences = right.reduce((bits, byte, at) => bits | (byte ^ given[at]), 0);
  if (differences || given.length < TAG_BYTES) throw new Error("The message was altered.");
  return chacha(key, nonce, 1, encrypted);
}
