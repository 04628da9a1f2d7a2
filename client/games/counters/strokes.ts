export type Swipe = 'submit' | 'bomb';

/** A finger that strays further than this is not tapping, even if it comes back. */
const TAP_PX = 20;
const SWIPE_PX = 72;
/** How much further a swipe must go along its direction than across it. */
const STRAIGHTNESS = 1.6;

/** A finger or a mouse since it went down. `farthest` is the most that it has strayed. */
export interface Stroke {
  dx: number;
  dy: number;
  farthest: number;
}

export const NEW_STROKE: Stroke = { dx: 0, dy: 0, farthest: 0 };

export const extend = (stroke: Stroke, dx: number, dy: number): Stroke => ({
  dx,
  dy,
  farthest: Math.max(stroke.farthest, Math.hypot(dx, dy)),
});

export const isTap = ({ farthest }: Stroke): boolean => farthest <= TAP_PX;

/** The swipe that a stroke is heading for. It is made only if the finger lifts while it is `ready`. */
export function swipeOf(stroke: Stroke): { swipe: Swipe; ready: boolean } | null {
  const { dx, dy } = stroke;
  if (isTap(stroke)) return null;
  if (dx > STRAIGHTNESS * Math.abs(dy)) return { swipe: 'submit', ready: dx >= SWIPE_PX };
  if (dy > STRAIGHTNESS * Math.abs(dx)) return { swipe: 'bomb', ready: dy >= SWIPE_PX };
  return null;
}
