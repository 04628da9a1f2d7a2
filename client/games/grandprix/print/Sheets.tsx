import type { VNode } from 'preact';
import {
  ALL_TABLES,
  MAX_SEATS,
  SIGNS,
  answerTo,
  formatFact,
  tipFor,
  type Fact,
  type GrandPrixSettings,
  type Operation,
} from '../../../../shared/games/grandprix';
import type { Locale } from '../../../../shared/locale';
import { WORLD } from '../board/geometry';
import { Scenery } from '../board/Scenery';
import { messages } from '../messages';
import { Rocket } from '../Rocket';
import { RuleList } from '../RuleList';
import { sheetMessages } from './messages';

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

interface SheetProps {
  settings: GrandPrixSettings;
  locale: Locale;
}

function RulesSheet({ settings, locale }: SheetProps): VNode {
  const { dice, operation, tables } = settings;
  const [words, { help }] = [sheetMessages[locale], messages[locale]];
  const sum = `${formatFact(operation, EXAMPLE)} = ${answerTo(operation, EXAMPLE)}`;
  const limited = tables.length > 0 && tables.length < ALL_TABLES.length;
  return (
    <section class="gp-rules-sheet">
      <h1>{words.title}</h1>
      <p>{help.goal}</p>
      <p>
        <b>{words.youNeed}</b> {words.needs(dice)} {limited && words.tables(tables)}
      </p>
      <RuleList rules={help.rules(settings)} />
      <p>
        <b>{words.forExample}</b> {words.example(EXAMPLE, sum)}
      </p>
      <p>{words.details}</p>
      <div class="gp-sheet-columns">
        <div>
          <h2>{words.tips}</h2>
          {TIP_FACTS[operation].map((fact) => {
            const { advice, steps } = tipFor(operation, fact, locale);
            return (
              <p key={advice}>
                {advice} <b>{steps.join(' = ')}</b>
              </p>
            );
          })}
          <h2>{words.ships}</h2>
          <div class="gp-counters">
            {Array.from({ length: MAX_SEATS }, (_, seat) => (
              <Rocket key={seat} seat={seat} />
            ))}
          </div>
        </div>
        <div>
          <h2>{words.answers}</h2>
          <AnswerGrid operation={operation} />
        </div>
      </div>
      <p class="fine-print">
        {words.after} <i>Sol O.P. Grand Prix</i>. {words.scale}
      </p>
    </section>
  );
}

/** Two pages for a lesson with no screens: the board, and the rules with ships to cut out. */
export function Sheets({ settings, locale, savesInk }: SheetProps & { savesInk: boolean }): VNode {
  return (
    <div class="gp-sheets" lang={locale}>
      <section class="gp-board-sheet gp-board" data-saves-ink={savesInk}>
        <svg viewBox={`0 0 ${WORLD.width} ${WORLD.height}`}>
          <Scenery course={settings.course} locale={locale} />
          <text class="gp-planet-name gp-sheet-title" x="995" y="34">
            Sol Grand Prix
          </text>
          <text class="gp-planet-name gp-sheet-start" x="160" y="344">
            {sheetMessages[locale].start}
          </text>
          <path class="gp-symbol" d="M290 290q50-12 92-40m-16 1 16-1-7 14" />
        </svg>
      </section>
      <RulesSheet settings={settings} locale={locale} />
    </div>
  );
}
