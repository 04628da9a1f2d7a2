import type { VNode } from 'preact';
import {
  NEW_KINDS,
  USUAL_IDEA_MINUTES,
  levelsWith,
  type CountersSettings,
  type NewKind,
} from '../../../../shared/games/counters';
import { Tick } from '../../kit';
import { NumberField, type OptionsProps } from '../../kit/teacher';
import './options.css';

const LABELS: Record<NewKind, [label: string, example: string]> = {
  tens: ['Tens', '20 + 30 + 4'],
  money: ['Money', '25¢ + 10¢ + 5¢'],
  negatives: ['Negatives', '5 + 5 + (−2)'],
  quarters: ['Halves and quarters', '½ + ¾'],
  decimals: ['Decimals', '0.7 + 0.5'],
};

function levelWords({ goal, cubes = [], fitted }: CountersSettings, kind: NewKind): string {
  if (fitted || !cubes.includes(kind) || !Number.isInteger(goal) || goal < 1 || goal > 100) return '';
  const levels = levelsWith({ goal, cubes }, kind);
  if (levels.length === 0) return ', but the goal leaves it no level';
  return levels.length === 1 ? `, at level ${levels[0]}` : `, at levels ${levels[0]} to ${levels.at(-1)}`;
}

export function ClimbOptions({ options, levelsOnly, onChange }: OptionsProps<CountersSettings>): VNode {
  const { cubes = [], ideaMinutes = USUAL_IDEA_MINUTES } = options;
  const toggle = (kind: NewKind, on: boolean): void =>
    onChange({ ...options, cubes: NEW_KINDS.filter((each) => (each === kind ? on : cubes.includes(each))) });
  return (
    <>
      <fieldset class="counters-cubes">
        <legend>Cubes, besides 1 to 9</legend>
        {NEW_KINDS.map((kind) => (
          <Tick
            key={kind}
            label={LABELS[kind][0]}
            note={`(${LABELS[kind][1]}${levelWords(options, kind)})`}
            checked={cubes.includes(kind)}
            onChange={(on) => toggle(kind, on)}
          />
        ))}
      </fieldset>
      {options.fitted && !levelsOnly && (
        <>
          <div class="fields">
            <NumberField
              label="Minutes between new ideas"
              value={ideaMinutes}
              onChange={(minutes) => onChange({ ...options, ideaMinutes: minutes })}
            />
          </div>
          <p class="fine-print">A child who is ahead meets the ticked cubes sooner.</p>
        </>
      )}
    </>
  );
}
