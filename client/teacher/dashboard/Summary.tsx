import type { VNode } from 'preact';
import type { Dashboard } from '../../../shared/api';
import { NONE, counted, formatShare } from '../../ui/format';

export function Summary({ data }: { data: Dashboard }): VNode {
  const learners = data.learners.filter(({ tester }) => !tester);
  const started = learners.filter(({ step }) => step !== null);
  const paired = learners.filter(({ pre, post }) => pre !== null && post !== null);
  const meanOf = (form: 'pre' | 'post'): string =>
    formatShare(paired.reduce((sum, row) => sum + row[form]!, 0) / paired.length);
  const due = learners.filter(({ delivery }) => delivery.state !== 'none' && delivery.state !== 'ungraded');
  const delivered = due.filter(({ delivery }) => delivery.state === 'delivered');

  const tiles: [label: string, value: string][] = [
    ['Started', `${started.length} of ${learners.length}`],
    ['Finished', `${learners.filter(({ step }) => step === 'done').length} of ${learners.length}`],
    ['Grades delivered', due.length > 0 ? `${delivered.length} of ${due.length}` : NONE],
  ];
  if (data.settings.tests) {
    tiles.splice(2, 0, [
      `Pre and post (${counted(paired.length, 'learner')})`,
      paired.length > 0 ? `${meanOf('pre')} to ${meanOf('post')}` : NONE,
    ]);
  }
  return (
    <dl class="tiles">
      {tiles.map(([label, value]) => (
        <div key={label} class="card">
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
