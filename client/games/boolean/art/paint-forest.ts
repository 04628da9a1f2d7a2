import { createRandom, type Random } from '../../../../shared/random';

interface Easel {
  width: number;
  height: number;
  /** Where the far bank meets the trees. */
  horizon: number;
  random: Random;
  box(colour: string, x: number, y: number, width?: number, height?: number): void;
}

const SKY = ['#58aef0', '#6cbef5', '#86d0f8', '#a4e0fa', '#c6f0f8'];
const WATER = ['#7cd8e8', '#5cc2e0', '#46aad6', '#3894c8', '#2f80b8'];
const FAR_LEAVES = ['#5cb098', '#6cc0a0', '#84d0ac'];
const LEAVES = ['#2c7a4c', '#48a050', '#7cc858'];
const NEAR_LEAVES = ['#1a5238', '#2c7a42', '#54a848'];

function oval({ box }: Easel, colour: string, x: number, y: number, across: number, down = across): void {
  for (let row = -Math.floor(down); row <= down; row++) {
    const half = Math.round(across * Math.sqrt(1 - (row / (down + 0.5)) ** 2));
    box(colour, Math.round(x) - half, Math.round(y) + row, 2 * half);
  }
}

/** Stripes of colour that meet in a chequered dither. */
function bands({ box, width }: Easel, colours: string[], top: number, bottom: number): void {
  colours.forEach((colour, i) => {
    const y = Math.round(top + ((bottom - top) * i) / colours.length);
    box(colour, 0, y, width, bottom - y);
    for (let x = 0; i > 0 && x < width; x += 2) {
      box(colour, x, y - 1);
      box(colour, x + 1, y - 2);
      if (x % 4 === 0) box(colour, x, y - 4);
    }
  });
}

/** A clump of leaves, lit from the top left. */
function clump(easel: Easel, [dark, middle, light]: string[], x: number, y: number, radius: number): void {
  const { random, box } = easel;
  oval(easel, dark!, x, y, radius, radius * 0.85);
  oval(easel, middle!, x - 1, y - radius * 0.2, radius * 0.85, radius * 0.62);
  oval(easel, light!, x - radius * 0.25, y - radius * 0.42, radius * 0.45, radius * 0.28);
  for (let i = 0; i < radius * 1.5; i++) {
    const [right, down] = [random.next() * 1.4 - 0.7, random.next() * 1.2 - 0.6];
    box(down < 0.05 ? light! : down < 0.3 ? dark! : middle!, x + right * radius, y + down * radius, 2);
  }
}

function trunk({ box, random }: Easel, x: number, top: number, foot: number, girth: number): void {
  box('#4a2c1a', x - girth / 2 - 2, foot - 2, girth + 4, 2);
  box('#4a2c1a', x - girth / 2, top, girth, foot - top);
  box('#7a4c2a', x - girth / 2 + 1, top, girth * 0.55, foot - top - 1);
  for (let i = 0; i < (girth * (foot - top)) / 30; i++) {
    box(
      i % 2 ? '#96643a' : '#3a2014',
      x - girth / 2 + random.int(1, girth - 2),
      random.int(top, foot - 5),
      1,
      4,
    );
  }
}

function sky(easel: Easel): void {
  const { width, horizon, random } = easel;
  bands(easel, SKY, 0, horizon);
  for (let x = random.int(10, 30); x < width; x += random.int(45, 70)) {
    const y = horizon * (0.15 + 0.4 * random.next());
    oval(easel, '#d8f0ff', x, y + 2, 17, 3);
    for (const [right, radius] of [
      [-9, 5],
      [0, 8],
      [9, 5],
    ] as const) {
      oval(easel, '#fff', x + right, y + 2 - radius * 0.6, radius + 1, radius * 0.65);
    }
  }
}

function woods(easel: Easel): void {
  const { width, horizon, random, box } = easel;
  box(FAR_LEAVES[0]!, 0, horizon - 20, width, 20);
  for (let x = 0; x < width + 10; x += 11) clump(easel, FAR_LEAVES, x, horizon - random.int(19, 30), 12);
  box('#3c8a70', 0, horizon - 10, width, 10);
  for (let x = 6; x < width + 10; x += random.int(22, 34)) {
    const top = horizon - random.int(17, 27);
    trunk(easel, x, top, horizon + 1, 4);
    for (const [right, down] of [
      [0, -7],
      [-7, 1],
      [7, 2],
    ] as const)
      clump(easel, LEAVES, x + right, top + down, 9);
  }
}

function pond(easel: Easel): void {
  const { width, height, horizon, random, box } = easel;
  const shore = horizon + 9;
  bands(easel, WATER, shore, height);
  for (let x = 0; x < width; x++) {
    const edge = shore + Math.round(3 + 2 * Math.sin(x / 13) + Math.sin(x / 5));
    box('#7cc858', x, horizon, 1, edge - horizon);
    box('#54a848', x, edge - 2, 1, 2);
    box('#7a4c2a', x, edge, 1, 2);
    box('#d8f8ff', x, edge + 2);
    if (random.next() < 0.3)
      box(random.pick(['#a4e070', '#a4e070', '#fff', '#ffd84d', '#ff9ab8']), x, horizon + random.int(1, 7));
  }
  for (let i = 0; i < (width * (height - shore)) / 260; i++) {
    box('#b8eef866', random.int(0, width), random.int(shore + 9, height), random.int(3, 9));
  }
}

/** The two big trees and the reeds that frame the picture. */
function foreground(easel: Easel): void {
  const { width, height, horizon, random, box } = easel;
  for (const [edge, inward] of [
    [0, 1],
    [width, -1],
  ] as const) {
    trunk(easel, edge + inward * 4, 0, horizon + 7, 12);
    clump(easel, LEAVES, edge + inward * 11, horizon + 4, 8);
    for (let i = 5; i >= 0; i--)
      clump(easel, NEAR_LEAVES, edge + inward * i * width * 0.04, 20 - i * 4.5, 15 - i);
    for (let i = 0; i < 9; i++) {
      const [x, tall] = [edge + inward * (2 + i * 3), random.int(12, 22) + 16 - 2 * i];
      box(NEAR_LEAVES[i % 3]!, x, height - tall, 1, tall);
      if (i % 2 === 0) box('#6a3c22', x - 1, height - tall + 2, 3, 6);
    }
    for (let i = 2; i >= 0; i--) clump(easel, NEAR_LEAVES, edge + inward * i * 12, height + i * 2, 10);
  }
}

/** Paints a daytime forest and its pond, composed for the canvas's shape. `land` is the share above the bank. */
export function paintForest(canvas: HTMLCanvasElement, land: number): void {
  const context = canvas.getContext('2d')!;
  const easel: Easel = {
    width: canvas.width,
    height: canvas.height,
    horizon: Math.round(canvas.height * land),
    random: createRandom(7),
    box(colour, x, y, width = 1, height = 1) {
      context.fillStyle = colour;
      context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
    },
  };
  for (const paint of [sky, woods, pond, foreground]) paint(easel);
}
