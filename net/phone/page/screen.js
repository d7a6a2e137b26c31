// Draws the host's pictures, and fits them to the phone. game/app/phone/pictures.py makes them.

const [WIDTH, HEIGHT] = [640, 360];
const [TILE_WIDTH, TILE_HEIGHT] = [32, 8];
const TILES_DOWN = HEIGHT / TILE_HEIGHT;

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function unpack(data) {
  const [tileCount, colourCount] = new Uint16Array(data.buffer, 0, 2);
  const rest = data.subarray(4 + 2 * tileCount);
  const colour = (at) => 0xff000000 | (rest[4 * at] << 16) | (rest[4 * at + 1] << 8) | rest[4 * at + 2];
  const colours = Uint32Array.from({ length: colourCount }, (_, at) => colour(at));
  return {
    tiles: new Uint16Array(data.buffer, 4, tileCount),
    colourAt: colourCount ? (pixel) => colours[rest[4 * colourCount + pixel]] : colour,
  };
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
    const { tiles, colourAt } = unpack(await inflate(picture));
    const pixels = new Uint32Array(this.#image.data.buffer);
    let [left, top, right, bottom] = [WIDTH, HEIGHT, 0, 0];
    let from = 0;
    for (const tile of tiles) {
      const [x, y] = [Math.floor(tile / TILES_DOWN) * TILE_WIDTH, (tile % TILES_DOWN) * TILE_HEIGHT];
      for (let row = y; row < y + TILE_HEIGHT; row++) {
        for (let to = row * WIDTH + x; to < row * WIDTH + x + TILE_WIDTH; to++) {
          pixels[to] = colourAt(from++);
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
