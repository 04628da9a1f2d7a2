import { layOutRows, type Rows } from './rows';

/** The move that made a bubble gives it its colour. */
export type Tint = 'first' | 'small' | 'big';

export interface Bubble {
  x: number;
  y: number;
  vx: number;
  vy: number;
  tint: Tint;
  /** Seconds since it appeared; negative while it waits for its turn to split off. */
  age: number;
  /** From 0 to 2π. It keeps bubbles from wobbling and blinking in step. */
  phase: number;
}

/** A popped bubble, for as long as its splash lasts. */
export type Burst = Pick<Bubble, 'x' | 'y' | 'tint' | 'age'> & { radius: number };

export const BURST_S = 0.45;
const LARGEST_RADIUS = 52;
/** The share of the water that floating bubbles fill. */
const CROWDING = 0.42;
const DRIFT = 14;

/** The bubbles of one move split or pop in turn, so that they can be seen to be so many. */
const turnS = (index: number, size: number): number => index * Math.min(0.07, 0.42 / size);

/** Where the bubbles are. It knows nothing of the rules: it is told the count. */
export class World {
  bubbles: Bubble[] = [];
  bursts: Burst[] = [];
  width = 1;
  height = 1;
  radius = 0;
  timeS = 0;
  inRows = false;
  target = 0;

  get rows(): Rows {
    return layOutRows(Math.max(this.bubbles.length, this.target), this.width, this.height);
  }

  private get restingRadius(): number {
    if (this.inRows) return this.rows.radius;
    return Math.min(
      LARGEST_RADIUS,
      this.height / 3,
      Math.sqrt((CROWDING * this.width * this.height) / (Math.PI * this.bubbles.length)),
    );
  }

  /** A little slack around each bubble, since small fingers aim at things that move. */
  bubbleAt(x: number, y: number): Bubble | undefined {
    const [nearest] = this.nearestTo({ x, y });
    return nearest && Math.hypot(nearest.x - x, nearest.y - y) <= this.radius + 18 ? nearest : undefined;
  }

  private nearestTo(point: { x: number; y: number }): Bubble[] {
    const distance = ({ x, y }: Bubble): number => Math.hypot(x - point.x, y - point.y);
    return [...this.bubbles].sort((a, b) => distance(a) - distance(b));
  }

  /** Without a touched bubble, the newest one stands in. */
  private sourceFor(touched?: Bubble): Bubble | undefined {
    return touched && this.bubbles.includes(touched) ? touched : this.bubbles.at(-1);
  }

  add(size: number, tint: Tint, touched?: Bubble): void {
    const { x, y } = this.sourceFor(touched) ?? { x: this.width / 2, y: this.height / 2 };
    const turn = Math.random() * 2 * Math.PI;
    for (let i = 0; i < size; i++) {
      const phase = (turn + (2 * Math.PI * i) / size) % (2 * Math.PI);
      const speed = this.bubbles.length === 0 ? 0 : 240;
      this.bubbles.push({
        x,
        y,
        vx: Math.cos(phase) * speed,
        vy: Math.sin(phase) * speed,
        tint,
        age: -turnS(i, size),
        phase,
      });
    }
  }

  /** The touched bubble goes first: then its neighbours, or in rows, the last ones. */
  pop(size: number, touched?: Bubble): void {
    const source = this.sourceFor(touched)!;
    const others = (this.inRows ? [...this.bubbles].reverse() : this.nearestTo(source)).filter(
      (bubble) => bubble !== source,
    );
    const popped = [source, ...others].slice(0, size);
    this.bubbles = this.bubbles.filter((bubble) => !popped.includes(bubble));
    this.bursts.push(
      ...popped.map(({ x, y, tint }, i) => ({ x, y, tint, radius: this.radius, age: -turnS(i, size) })),
    );
  }

  step(seconds: number): void {
    this.timeS += seconds;
    this.radius += (this.restingRadius - this.radius) * (1 - Math.exp(-7 * seconds));
    for (const thing of [...this.bubbles, ...this.bursts]) thing.age += seconds;
    this.bursts = this.bursts.filter((burst) => burst.age < BURST_S);
    if (this.inRows) this.settle(1 - Math.exp(-9 * seconds));
    else this.float(seconds);
  }

  private settle(share: number): void {
    const { place } = this.rows;
    this.bubbles.forEach((bubble, i) => {
      if (bubble.age < 0) return;
      const [x, y] = place(i);
      bubble.x += (x - bubble.x) * share;
      bubble.y += (y - bubble.y) * share;
    });
  }

  private float(seconds: number): void {
    const { radius, width, height, timeS } = this;
    const afloat = this.bubbles.filter((bubble) => bubble.age >= 0);
    const drag = 1 - Math.exp(-2.6 * seconds);
    afloat.forEach((bubble, i) => {
      const heading = bubble.phase + timeS * 0.35 * (i % 2 ? 1 : -1);
      bubble.vx += (Math.cos(heading) * DRIFT - bubble.vx) * drag;
      bubble.vy += (Math.sin(heading) * DRIFT - bubble.vy) * drag;
      for (let j = 0; j < i; j++) pushApart(bubble, afloat[j]!, radius * 2.08, Math.min(0.5, 10 * seconds));
    });
    for (const bubble of afloat) {
      bubble.x = Math.max(radius, Math.min(width - radius, bubble.x + bubble.vx * seconds));
      bubble.y = Math.max(radius, Math.min(height - radius, bubble.y + bubble.vy * seconds));
    }
  }
}

function pushApart(a: Bubble, b: Bubble, reach: number, share: number): void {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  if (dx * dx + dy * dy >= reach * reach) return;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const push = (reach - distance) * share;
  const x = (distance ? dx / distance : Math.cos(a.phase)) * push;
  const y = (distance ? dy / distance : Math.sin(a.phase)) * push;
  a.x += x;
  a.y += y;
  b.x -= x;
  b.y -= y;
}
