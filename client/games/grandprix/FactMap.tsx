import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  ALL_TABLES,
  SIGNS,
  answerTo,
  formatFact,
  tipFor,
  type Fact,
  type FactCell,
  type Operation,
} from '../../../shared/games/grandprix';
import { NONE, formatShare } from '../../ui/format';
import { locale } from '../../ui/locale';
import { Speak } from '../../ui/Speak';
import './fact-map.css';
import { t } from './messages';

const SECONDS = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

const formatTime = (ms: number | null): string => (ms === null ? NONE : `${SECONDS.format(ms / 1000)} s`);

interface FactMapProps {
  /** As `factMap` gives it, for one learner or for a class. */
  map: readonly (readonly FactCell[])[];
  operation: Operation;
}

/** The facts met, each once, the weakest first. */
function metFacts(map: FactMapProps['map']): FactCell[] {
  return map
    .flat()
    .filter(({ fact: [a, b], answers }) => a <= b && answers > 0)
    .sort((one, other) => one.accuracy! - other.accuracy! || (other.meanMs ?? 0) - (one.meanMs ?? 0));
}

function FactTable({ map, operation, onPick }: FactMapProps & { onPick(fact: Fact): void }): VNode {
  const cells = metFacts(map);
  if (cells.length === 0) return <p class="gp-facts-table">{t.facts.none}</p>;
  return (
    <div class="gp-facts-table">
      <table>
        <caption class="visually-hidden">{t.facts.caption}</caption>
        <thead>
          <tr>
            {t.facts.columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map(({ fact, right, answers, accuracy, meanMs, mastery }) => (
            <tr key={String(fact)}>
              <th scope="row">
                <button type="button" class="link-button" onClick={() => onPick(fact)}>
                  {formatFact(operation, fact)}
                </button>
              </th>
              <td>
                {t.outOf(right, answers)} ({formatShare(accuracy)})
              </td>
              <td>{formatTime(meanMs)}</td>
              <td>{t.facts.mastery[mastery]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function FactGrid({
  map,
  operation,
  picked,
  onPick,
}: FactMapProps & { picked: Fact; onPick(fact: Fact): void }): VNode {
  const cells = metFacts(map);
  const counts = (['fluent', 'known', 'learning'] as const).map(
    (mastery) => `${t.facts.mastery[mastery]}: ${cells.filter((cell) => cell.mastery === mastery).length}.`,
  );
  return (
    <div class="gp-facts-grid" role="img" aria-label={t.facts.map(counts.join(' '))}>
      {[SIGNS[operation], ...ALL_TABLES].map((head) => (
        <b key={head}>{head}</b>
      ))}
      {map.flatMap((row, i) => [
        <b key={`row ${i}`}>{i + 1}</b>,
        ...row.map(({ fact, mastery }) => (
          <span
            key={String(fact)}
            data-mastery={mastery}
            data-picked={String(fact) === String(picked)}
            onClick={() => onPick(fact)}
          >
            {answerTo(operation, fact)}
          </span>
        )),
      ])}
    </div>
  );
}

/** The 12 × 12 map of accuracy and speed, for a white card. Picking a fact shows its figures and a strategy. */
export function FactMap({ map, operation }: FactMapProps): VNode {
  const [asTable, setAsTable] = useState(false);
  const [chosen, setChosen] = useState<Fact>();
  const picked = chosen ?? metFacts(map)[0]?.fact ?? [9, 7];
  const { right, answers, meanMs } = map[picked[0] - 1]![picked[1] - 1]!;
  const tip = tipFor(operation, picked, locale);
  const record =
    answers === 0
      ? `${t.facts.mastery.unseen}.`
      : t.facts.record(right, answers, meanMs === null ? null : formatTime(meanMs));
  return (
    <div class="gp-facts">
      {asTable ? (
        <FactTable map={map} operation={operation} onPick={setChosen} />
      ) : (
        <FactGrid map={map} operation={operation} picked={picked} onPick={setChosen} />
      )}
      <div class="gp-facts-side">
        <ul class="gp-facts-key">
          {Object.entries(t.facts.mastery).map(([mastery, label]) => (
            <li key={mastery}>
              <span data-mastery={mastery} /> {label}
            </li>
          ))}
        </ul>
        <div class="gp-facts-detail">
          <p role="status">
            <strong>{formatFact(operation, picked)}</strong> {record} <span>{tip.advice}</span>{' '}
            <span>{tip.steps.map((step) => step.replaceAll(' ', '\u00a0')).join(' =\u00a0')}</span>
          </p>
          <Speak text={tip.text} />
        </div>
        <button type="button" class="link-button" onClick={() => setAsTable(!asTable)}>
          {asTable ? t.facts.asMap : t.facts.asTable}
        </button>
      </div>
    </div>
  );
}
