import type { VNode } from 'preact';
import { Face } from '../kit';

/**
 * A fish, a starfish, a jellyfish, a crab, a turtle and a whale for the levels, then the guide.
 * Each is drawn in a 64 × 64 box.
 */
const FRIENDS: (() => VNode)[] = [
  () => (
    <>
      <path d="M18 32 4 19q4 13 0 26zM26 18q8-12 20-2z" fill="#f2661f" />
      <ellipse cx="37" cy="32" rx="23" ry="17" fill="#ff9440" />
      <path d="M25 18q-6 14 0 28" fill="none" stroke="#fff" stroke-width="5" />
      <Face x={44} y={29} gap={6} />
    </>
  ),
  () => (
    <>
      <path
        d="m32 8 7 16 18 2-13 12 4 17-16-9-16 9 4-17L7 26l18-2z"
        fill="#ff7a9e"
        stroke="#ff7a9e"
        stroke-width="8"
      />
      <path d="M32 13v.1M53 28v.1M45 50v.1M19 50v.1M11 28v.1" stroke="#ffe0e9" stroke-width="3.5" />
      <Face x={32} y={31} />
    </>
  ),
  () => (
    <>
      <path
        d="M18 36q-5 6 0 11t0 11m9-22q-5 7 0 13t0 11m10-24q5 7 0 13t0 11m9-24q5 6 0 11t0 11"
        fill="none"
        stroke="#d9c2ff"
        stroke-width="3.5"
      />
      <path d="M8 33a24 27 0 0 1 48 0q0 7-8 6H16q-8 1-8-6" fill="#b48cff" />
      <Face x={32} y={23} />
    </>
  ),
  () => (
    <>
      <path
        d="m16 44-9 5m13 0-6 8m34-13 9 5m-13 0 6 8M16 34l-5-10m37 10 5-10"
        stroke="#e0442f"
        stroke-width="4"
      />
      <path d="M11 17 8 8a9 9 0 1 0 8 1zm42 0 3-9a9 9 0 1 1-8 1z" fill="#ff6650" />
      <ellipse cx="32" cy="39" rx="20" ry="14" fill="#ff6650" />
      <Face x={32} y={35} />
    </>
  ),
  () => (
    <>
      <path d="m15 42-5 10m22-10 3 11" stroke="#9be37a" stroke-width="8" />
      <path d="M3 42a20 25 0 0 1 41 0z" fill="#2fa35c" stroke="#1d7d45" stroke-width="3" />
      <path d="m18 26 10 0 4 8-4 6H18l-4-6z" fill="#7fd66a" />
      <circle cx="50" cy="31" r="13" fill="#9be37a" />
      <Face x={50} y={28} gap={5} />
    </>
  ),
  () => (
    <>
      <path d="M40 17q0-9-7-10m7 10q0-9 7-10" fill="none" stroke="#d6f4ff" stroke-width="3" />
      <path d="M62 39c0-25-38-24-43-3q-6 2-7-7l6-7-9 2-7-4 3 10c0 34 57 34 57 9" fill="#6aa8ff" />
      <path d="M22 50q20-5 38-3-14 14-38 3" fill="#d6f4ff" />
      <Face x={43} y={34} />
    </>
  ),
  () => (
    <>
      <path
        d="M19 36Q15 52 6 47m20-8q1 19-9 19m21-19q-1 19 9 19m-2-22q4 16 13 11"
        fill="none"
        stroke="#f5a623"
        stroke-width="8"
      />
      <path d="M11 27a21 23 0 0 1 42 0q0 18-21 18T11 27" fill="#ffcb3d" />
      <path d="M18 17q3-7 9-8" fill="none" stroke="#fff4c2" stroke-width="3.5" />
      <path d="M18 34h.1M46 34h.1" stroke="#ff9d80" stroke-width="6" />
      <Face x={32} y={27} gap={8} />
    </>
  ),
];

export const GUIDE = String(FRIENDS.length);

export function Friend({ level }: { level: string }): VNode {
  return (
    <svg class="friend" viewBox="0 0 64 64" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      {FRIENDS[Number(level) - 1]!()}
    </svg>
  );
}
