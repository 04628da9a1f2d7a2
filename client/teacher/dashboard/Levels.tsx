import type { VNode } from 'preact';
import type { Dashboard } from '../../../shared/api';
import { NONE, formatDuration } from '../../ui/format';
import { BarChart } from './BarChart';

export function Levels({ data: { levels } }: { data: Dashboard }): VNode {
  const common = {
    category: 'Level',
    labels: levels.map(({ title }) => title),
    empty: 'Nobody has won a level yet.',
  };
  return (
    <div class="columns">
      <BarChart
        {...common}
        title="Mean score per level"
        series={[{ label: 'Points', values: levels.map(({ meanScore }) => meanScore) }]}
        format={(points) => (points === null ? NONE : String(Math.round(points)))}
      />
      <BarChart
        {...common}
        title="Mean time for a win, per level"
        series={[
          { label: 'Time', values: levels.map(({ meanActiveMs }) => meanActiveMs && meanActiveMs / 1000) },
        ]}
        format={(seconds) => formatDuration(seconds && seconds * 1000)}
      />
    </div>
  );
}
