import type { VNode } from 'preact';
import { t } from './messages';
import { formatChange } from './words';

const [WIDTH, HEIGHT, MARGIN] = [400, 150, 18];
const LINE_Y = HEIGHT / 2;
const LABELLED_JUMPS = 10;

/** Like jumps are gathered: "+4 (3 times), −1". */
export function describeRoute(route: number[]): string {
  const changes = route.slice(1).map((count, i) => count - route[i]!);
  return [...new Set(changes)]
    .sort((a, b) => b - a)
    .map((change) => {
      const times = changes.filter((other) => other === change).length;
      return formatChange(change) + (times > 1 ? ` ${t.end.times(times)}` : '');
    })
    .join(', ');
}

interface JumpsProps {
  route: number[];
  x(count: number): number;
  /** −1 draws above the line, 1 below it. */
  side: 1 | -1;
}

/** A pop is dashed and arches higher, so that it can be told from the adds that it crosses. */
function Jumps({ route, x, side }: JumpsProps): VNode {
  const base = LINE_Y + side * 11;
  return (
    <g class={side < 0 ? 'own' : 'shortest'}>
      {route.slice(1).map((to, i) => {
        const from = route[i]!;
        const rise = side * (to < from ? 44 : 22);
        const middle = (x(from) + x(to)) / 2;
        return (
          <g key={i} class="jump" style={{ '--share': i / route.length }}>
            <path
              d={`M${x(from)} ${base}Q${middle} ${base + 2 * rise} ${x(to)} ${base}`}
              stroke-dasharray={to < from ? '4 4' : undefined}
            />
            <circle cx={x(to)} cy={base} r="2.5" />
            {route.length <= LABELLED_JUMPS + 1 && (
              <text x={middle} y={base + rise + side * 8}>
                {formatChange(to - from)}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

export function NumberLine({
  own,
  shortest,
  target,
}: {
  own: number[];
  shortest: number[];
  target: number;
}): VNode {
  const highest = Math.max(...own, ...shortest);
  const x = (count: number): number => MARGIN + ((count - 1) / (highest - 1)) * (WIDTH - 2 * MARGIN);
  const step = highest <= 14 ? 1 : highest <= 50 ? 5 : highest <= 100 ? 10 : 20;
  const ticks = Array.from({ length: highest }, (_, i) => i + 1).filter(
    (count) => (count === 1 || count % step === 0) && Math.abs(x(count) - x(target)) > 22,
  );
  return (
    <svg
      class="number-line"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t.end.numberLine(own.join(', '), shortest.join(', '))}
    >
      <rect class="track" x="4" y={LINE_Y - 11} width={WIDTH - 8} height="22" rx="11" />
      <Jumps route={own} x={x} side={-1} />
      <Jumps route={shortest} x={x} side={1} />
      <circle class="goal" cx={x(target)} cy={LINE_Y} r="13" />
      {[...ticks, target].map((count) => (
        <text key={count} x={x(count)} y={LINE_Y}>
          {count}
        </text>
      ))}
    </svg>
  );
}
