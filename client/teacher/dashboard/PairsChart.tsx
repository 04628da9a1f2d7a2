import type { ChartConfiguration, Plugin } from 'chart.js';
import type { VNode } from 'preact';
import type { Learning } from '../../../shared/api';
import { counted, formatShare } from '../../ui/format';
import { ChartCard, DARK, LIGHT } from './ChartCard';
import { Name } from './Names';
import { formatPoints } from './sentences';

type Point = Learning['points'][number];

const [LEAST_RADIUS, MOST_RADIUS] = [5, 13];
const NAMES_IN_TOOLTIP = 6;

const noChangeLine: Plugin<'bubble'> = {
  id: 'no-change',
  beforeDatasetsDraw({ ctx, scales: { x, y } }) {
    ctx.save();
    ctx.strokeStyle = '#8580ab';
    ctx.setLineDash([5, 4]);
    ctx.beginPath();
    for (const end of [0, 100]) ctx.lineTo(x!.getPixelForValue(end), y!.getPixelForValue(end));
    ctx.stroke();
    ctx.restore();
  },
};

function axis(text: string) {
  const ticks = { stepSize: 25, callback: (value: unknown) => `${String(value)}%` };
  return { min: 0, max: 100, ticks, title: { display: true, text } };
}

function describe({ pre, post, count, learners }: Point): string[] {
  const names = learners.slice(0, NAMES_IN_TOOLTIP).map(({ name }) => name);
  return [`${counted(count, 'learner')}: ${formatShare(pre)} to ${formatShare(post)}`, ...names];
}

/** Each learner's pre-test against their post-test. A dot's area grows with the learners that share it. */
export function PairsChart({ points }: { points: Point[] }): VNode {
  const most = Math.max(1, ...points.map(({ count }) => count));
  const unit = Math.min(LEAST_RADIUS, MOST_RADIUS / Math.sqrt(most));
  const dots = (higher: boolean) =>
    points
      .filter(({ pre, post }) => post > pre === higher)
      .map((point) => ({
        x: point.pre * 100,
        y: point.post * 100,
        r: Math.max(2, unit * Math.sqrt(point.count)),
        point,
      }));
  const config: ChartConfiguration<'bubble'> = {
    type: 'bubble',
    data: {
      datasets: [
        { label: 'Higher after', data: dots(true), ...DARK, clip: false },
        { label: 'The same or lower', data: dots(false), ...LIGHT, clip: false },
      ],
    },
    options: {
      scales: { x: axis('Pre-test'), y: axis('Post-test') },
      plugins: {
        legend: { labels: { usePointStyle: true, boxHeight: 8 } },
        tooltip: {
          displayColors: false,
          callbacks: { label: ({ raw }) => describe((raw as { point: Point }).point) },
        },
      },
    },
    plugins: [noChangeLine],
  };
  const rows = points.flatMap(({ pre, post, count, learners }) => {
    const who =
      learners.length > 0
        ? learners.map((learner) => <Name learner={learner} />)
        : [counted(count, 'learner')];
    return who.map((name) => [name, formatShare(pre), formatShare(post), formatPoints(post - pre)]);
  });
  return (
    <ChartCard
      title="Pre-test against post-test"
      note="Each dot is a learner, and a larger dot is several. The dashed line is no change."
      empty={points.length === 0 && 'Nobody has taken both tests yet.'}
      heightRem={17}
      figures={{ headings: ['Learner', 'Pre', 'Post', 'Gain'], rows }}
      config={config}
    />
  );
}
