import type { VNode } from 'preact';

const YARNS = 6;

/** A felt cube, as wide as `--cube`. A number always has the same colour. */
export function Cube({ value }: { value: number }): VNode {
  return (
    <span class="cube" data-yarn={value % YARNS} data-long={value > 99}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path class="side" d="M8 23 23 8h69v69L77 92H8z" />
        <path class="top" d="M8 23 23 8h69L77 23z" />
        <rect class="face" x="1" y="17" width="82" height="82" rx="10" />
        <rect class="stitches" x="8" y="24" width="68" height="68" rx="7" />
      </svg>
      <b>{value}</b>
    </span>
  );
}
