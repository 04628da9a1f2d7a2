import type { VNode } from 'preact';

export const INK = '#173a63';

/** A sea creature's eyes and smile, inside an `<svg>`. */
export function Face({ x, y, gap = 7 }: { x: number; y: number; gap?: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      {[-gap, gap].map((side) => (
        <g key={side}>
          <circle cx={side} r="4.4" fill="#fff" />
          <circle cx={side + 0.6} cy="0.4" r="2.5" fill={INK} />
        </g>
      ))}
      <path d="M-4 7q4 4 8 0" fill="none" stroke={INK} stroke-width="2" />
    </g>
  );
}
