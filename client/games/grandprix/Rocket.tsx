import type { VNode } from 'preact';
import './board/board.css';

/** A ship round the origin of an SVG, pointing right. It takes its colour from the nearest `data-seat`. */
export function Hull(): VNode {
  return (
    <>
      <path class="gp-flame" d="M-19-6C-28-8-34-3-42 0-34 3-28 8-19 6z" />
      <path class="gp-fins" d="M-4-11-16-21h-9l6 15v12l-6 15h9l12-10z" />
      <path class="gp-hull" d="M28 0C19-14-4-18-20-8V8C-4 18 19 14 28 0z" />
      <path class="gp-nose" d="M28 0C25-4.500 21-7.500 16-10Q19 0 16 10C21 7.500 25 4.500 28 0z" />
    </>
  );
}

/** The number tells ships apart where their colours do not. */
export function ShipNumber({ seat }: { seat: number }): VNode {
  return (
    <text class="gp-ship-number" y="7">
      {seat + 1}
    </text>
  );
}

/** A seat's ship by itself, for use among words. */
export function Rocket({ seat }: { seat: number }): VNode {
  return (
    <svg class="gp-rocket" data-seat={seat} viewBox="-33 -28 60 60" aria-hidden="true">
      <g transform="rotate(-40)">
        <Hull />
      </g>
      <ShipNumber seat={seat} />
    </svg>
  );
}
