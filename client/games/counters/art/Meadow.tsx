import type { VNode } from 'preact';

const STARS = Array.from({ length: 22 }, (_, i) => ({
  cx: `${(i * 61.8 + 4) % 100}%`,
  cy: `${12 + ((i * 23.7) % 46)}%`,
  r: 1 + (i % 3) * 0.5,
}));
const HILLS = [
  { ridge: 'M0 70Q130-10 300 60T600 55T900 50T1200 40', fill: '#8a4a7c' },
  { ridge: 'M0 85Q120 140 290 100T580 105T880 95T1200 110', fill: '#2c8a7c' },
];

/** The backdrop: a knitted evening sky, a few stars and felt hills. Nothing in it moves. */
export function Meadow(): VNode {
  return (
    <div class="meadow" aria-hidden="true">
      <svg class="sky">
        <pattern id="counters-knit" width="18" height="13" patternUnits="userSpaceOnUse">
          <path d="m3 2 4 9m8-9-4 9" stroke="#fff" stroke-opacity=".04" stroke-width="5" />
        </pattern>
        <rect width="100%" height="100%" fill="url(#counters-knit)" />
        {STARS.map((star) => (
          <circle key={star.cx} {...star} fill="#ffe9b3" opacity=".45" />
        ))}
      </svg>
      <svg class="hills" viewBox="0 0 1200 220" preserveAspectRatio="xMidYMin slice">
        {HILLS.map(({ ridge, fill }) => (
          <g key={fill}>
            <path d={`${ridge}V400H0z`} fill={fill} />
            <path
              d={ridge}
              transform="translate(0 9)"
              fill="none"
              stroke="#fff5"
              stroke-width="2"
              stroke-dasharray="8 9"
            />
          </g>
        ))}
      </svg>
    </div>
  );
}
