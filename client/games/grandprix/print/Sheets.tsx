import type { VNode } from 'preact';
import {
  ALL_TABLES,
  MAX_SEATS,
  MIN_SEATS,
  answerTo,
  formatFact,
  tipFor,
  type Fact,
  type GrandPrixSettings,
  type Operation,
} from '../../../../shared/games/grandprix';
import { WORLD } from '../board/geometry';
import { Scenery } from '../board/Scenery';
import { Rocket } from '../Rocket';
import { GOAL, SIGNS, ruleLines } from '../words';

const EXAMPLE: Fact = [7, 4];
// prettier-ignore
const TIP_FACTS: Record<Operation, Fact[]> = {
  product: [[9, 7], [12, 7], [6, 8]],
  sum: [[9, 7], [12, 7], [8, 5]],
};

function AnswerGrid({ operation }: { operation: Operation }): VNode {
  return (
    <table>
      <tbody>
        <tr>
          {[SIGNS[operation], ...ALL_TABLES].map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
        {ALL_TABLES.map((a) => (
          <tr key={a}>
            <th>{a}</th>
            {ALL_TABLES.map((b) => (
              <td key={b}>{answerTo(operation, [a, b])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RulesSheet({ settings }: { settings: GrandPrixSettings }): VNode {
  const { dice, operation, tables } = settings;
  const [high, low] = EXAMPLE;
  const limited = tables.length > 0 && tables.length < ALL_TABLES.length;
  return (
    <section class="gp-rules-sheet">
      <h1>Sol Grand Prix: how to play</h1>
      <p>{GOAL}</p>
      <p>
        <b>You need</b> {MIN_SEATS} to {MAX_SEATS} players, a ship each, and{' '}
        {dice === 'twelve' ? 'two twelve-sided dice' : 'four six-sided dice, in two pairs'}. Start on Ceres
        and take turns, ship 1 first.{' '}
        {limited && `Roll the first number again until it is one of these: ${tables.join(', ')}.`}
      </p>
      <dl>
        {ruleLines(settings).map(([title, words]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      <p>
        <b>Example.</b> You roll {high} and {low}, and say “{formatFact(operation, EXAMPLE)} ={' '}
        {answerTo(operation, EXAMPLE)}”. You may fly {high}, {low} or {high - low} spaces. With a double, the
        difference is 0 and you may stay put.
      </p>
      <p>
        A planet counts as one space. Only a right answer lands on it, and once reached it stays reached. A
        ship that is sent back bumps nobody. The grey spaces are for ships that overshoot Ceres on the way
        home.
      </p>
      <div class="gp-sheet-columns">
        <div>
          <h2>Ways to work it out</h2>
          {TIP_FACTS[operation].map((fact) => {
            const { advice, steps } = tipFor(operation, fact);
            return (
              <p key={advice}>
                {advice} <b>{steps.join(' = ')}</b>
              </p>
            );
          })}
          <h2>Ships to cut out</h2>
          <div class="gp-counters">
            {Array.from({ length: MAX_SEATS }, (_, seat) => (
              <Rocket key={seat} seat={seat} />
            ))}
          </div>
        </div>
        <div>
          <h2>For the player who checks</h2>
          <AnswerGrid operation={operation} />
        </div>
      </div>
      <p class="fine-print">
        After the board game <i>Sol O.P. Grand Prix</i>. The four giant planets are drawn to one scale; Ceres
        and Pluto are far smaller than shown.
      </p>
    </section>
  );
}

/** Two pages for a lesson with no screens: the board, and the rules with ships to cut out. */
export function Sheets({ settings, savesInk }: { settings: GrandPrixSettings; savesInk: boolean }): VNode {
  return (
    <div class="gp-sheets">
      <section class="gp-board-sheet gp-board" data-saves-ink={savesInk}>
        <svg viewBox={`0 0 ${WORLD.width} ${WORLD.height}`}>
          <Scenery course={settings.course} />
          <text class="gp-planet-name gp-sheet-title" x="995" y="34">
            Sol Grand Prix
          </text>
          <text class="gp-planet-name gp-sheet-start" x="160" y="344">
            Start and finish
          </text>
          <path class="gp-symbol" d="M290 290q50-12 92-40m-16 1 16-1-7 14" />
        </svg>
      </section>
      <RulesSheet settings={settings} />
    </div>
  );
}
