import type { VNode } from 'preact';
import type { Strength } from '../../../../shared/games/grandprix';

const LOOKS: Record<Strength, { colour: string; face: string; aerials: number[] }> = {
  easy: { colour: '#8bea7c', face: 'M23 32v3M37 32v3M26 41q4 3 8 0', aerials: [30] },
  medium: { colour: '#5fd8ff', face: 'M20 35q3-5 6 0M34 35q3-5 6 0M25 41q5 4 10 0', aerials: [23, 37] },
  hard: { colour: '#ff8fb8', face: 'M19 31l7 4M41 31l-7 4M25 42q7 2 11-2', aerials: [19, 30, 41] },
};

/** A bot's face. A stronger bot has more aerials. */
export function Robot({ strength }: { strength: Strength }): VNode {
  const { colour, face, aerials } = LOOKS[strength];
  return (
    <svg class="gp-robot" viewBox="0 0 60 60" stroke-linecap="round" aria-hidden="true">
      {aerials.map((x) => (
        <g key={x}>
          <path d={`M${x} 20V8`} stroke="#dfe4f5" stroke-width="2.5" />
          <circle cx={x} cy="7" r="4" fill="#ffd84d" />
        </g>
      ))}
      <rect x="1" y="29" width="58" height="15" rx="5" fill="#dfe4f5" />
      <rect x="6" y="17" width="48" height="39" rx="15" fill={colour} />
      <rect x="12" y="24" width="36" height="25" rx="10" fill="#14103a" />
      <path d={face} fill="none" stroke={colour} stroke-width="3.2" />
    </svg>
  );
}
