import type { VNode } from 'preact';
import type { Dashboard } from '../../../shared/api';
import { formatShare } from '../../ui/format';
import { BarChart } from './BarChart';

export function Learning({ data: { settings, learners } }: { data: Dashboard }): VNode | null {
  if (!settings.tests) return null;
  const tested = learners.filter(({ tester, pre, post }) => !tester && (pre ?? post) !== null);
  const percent = (share: number | null): number | null => (share === null ? null : share * 100);
  return (
    <BarChart
      title="Pre-test against post-test"
      category="Learner"
      labels={tested.map(({ name }) => name)}
      series={[
        { label: 'Pre-test', values: tested.map(({ pre }) => percent(pre)) },
        { label: 'Post-test', values: tested.map(({ post }) => percent(post)) },
      ]}
      max={100}
      format={(value) => formatShare(value === null ? null : value / 100)}
      empty="Nobody has finished a test yet."
    />
  );
}
