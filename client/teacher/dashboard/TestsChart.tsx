import type { VNode } from 'preact';
import type { Gain } from '../../../shared/api';
import { formatShare } from '../../ui/format';
import { BarChart } from './BarChart';
import { formatInterval, formatPoints } from './sentences';

interface TestsChartProps {
  title: string;
  note: string;
  category: string;
  gains: (Gain & { label: string })[];
}

/** The mean pre-test and post-test of each skill or activity. */
export function TestsChart({ gains, category, ...words }: TestsChartProps): VNode {
  const rows = gains.map((gain) => [
    gain.label,
    formatShare(gain.meanPre),
    formatShare(gain.meanPost),
    formatPoints(gain.meanGain),
    formatInterval(gain),
  ]);
  return (
    <BarChart
      {...words}
      category={category}
      labels={gains.map(({ label }) => label)}
      series={[
        { label: 'Pre-test', values: gains.map(({ meanPre }) => meanPre! * 100) },
        { label: 'Post-test', values: gains.map(({ meanPost }) => meanPost! * 100) },
      ]}
      across
      max={100}
      format={(percent) => formatShare(percent / 100)}
      figures={{ headings: [category, 'Pre', 'Post', 'Gain', '95% interval'], rows }}
      empty={gains.length > 0 ? 'No answer has been right yet.' : 'Nobody has taken both tests yet.'}
    />
  );
}
