// Draws the host's pictures, and fits them to the phone. game/app/phone/pictures.py makes them.

const [WIDTH, HEIGHT] = [640, 360];
const [TILE_WIDTH, TILE_HEIGHT] = [32, 8];
const TILES_DOWN = HEIGHT / TILE_HEIGHT;
const TILE_BYTES = 2 + TILE_WIDTH * TILE_HEIGHT * 3;

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Screen {
  #stage;
  #canvas;
  #image = new ImageData(WIDTH, HEIGHT);
  #small = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  #isTurned = false;

  constructor(stage, canvas) {
    [this.#stage, this.#canvas] = [stage, canvas];
    new ResizeObserver(() => this.#fit()).observe(stage);
  }

  async draw(picture) {
    const data = await inflate(picture);
    const count = data.length / TILE_BYTES;
    const pixels = this.#image.data;
    let [left, top, right, bottom] = [WIDTH, HEIGHT, 0, 0];
    let from = 2 * count;
    for (let index = 0; index < count; index++) {
      const tile = (data[2 * index] << 8) | data[2 * index + 1];
      const [x, y] = [Math.floor(tile / TILES_DOWN) * TILE_WIDTH, (tile % TILES_DOWN) * TILE_HEIGHT];
      for (let row = y; row < y + TILE_HEIGHT; row++) {
        const start = 4 * (row * WIDTH + x);
        for (let to = start; to < start + 4 * TILE_WIDTH; to += 4, from += 3) {
          pixels[to] = data[from + 2];
          pixels[to + 1] = data[from + 1];
          pixels[to + 2] = data[from];
          pixels[to + 3] = 255;
        }
      }
      [left, right] = [Math.min(left, x), Math.max(right, x + TILE_WIDTH)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y + TILE_HEIGHT)];
    }
    this.#show(left, top, right - left, bottom - top);
  }

  // Returns where a pointer is, as shares of the picture's width and height.
  placeOf({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const shares = this.#isTurned ? [down, 1 - across] : [across, down];
    const [x, y] = shares.map((share) => Number(Math.min(1, Math.max(0, share)).toFixed(4)));
    return { x, y };
  }

  // The canvas is a whole multiple of the picture, which the browser then reduces smoothly.
  #fit() {
    const { clientWidth: width, clientHeight: height } = this.#stage;
    if (!width || !height) return;
    this.#isTurned = height > width;
    const scale = Math.min(Math.max(width, height) / WIDTH, Math.min(width, height) / HEIGHT);
    const [long, short] = [WIDTH * scale, HEIGHT * scale];
    const onPixel = (length) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
    Object.assign(this.#canvas.style, {
      width: onPixel(long),
      height: onPixel(short),
      left: onPixel(this.#isTurned ? (width + short) / 2 : (width - long) / 2),
      top: onPixel(this.#isTurned ? (height - long) / 2 : (height - short) / 2),
      transform: this.#isTurned ? "rotate(90deg)" : "",
    });
    const times = Math.ceil(scale * devicePixelRatio);
    Object.assign(this.#canvas, { width: WIDTH * times, height: HEIGHT * times });
    this.#show(0, 0, WIDTH, HEIGHT);
  }

  #show(...box) {
    const context = this.#canvas.getContext("2d");
    const times = this.#canvas.width / WIDTH;
    this.#small.getContext("2d").putImageData(this.#image, 0, 0, ...box);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#small, ...box, ...box.map((length) => length * times));
  }
}
