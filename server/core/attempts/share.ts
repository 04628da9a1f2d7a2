// An attempt's share of its learner's record. Tallies join, so the course's record is the join of the shares.
import { isCorrect, type Answer, type Item } from '../../../shared/assessment';
import { isOver, sittingsOf, unhinted, type Progress, type Sign } from '../../../shared/attempt';
import { weekNumberOf } from '../../../shared/durations';
import { gameOf, type GameChoice, type GameName } from '../../../shared/games';
import { joinRows, rowsWith, type ModelItem, type Observation, type TallyRow } from '../../../shared/learner';
import { groupBy } from '../../../shared/lists';
import type { ItemAnswer } from '../../../shared/rules';
import type { Attempt, Forms, LogEntry, Share } from './model';
import { valuesOf } from './values';

const PLAY = 'week-';
/** The play of earlier weeks becomes one part. */
export const WEEKS_KEPT = 8;

/** The part of a term's share that holds its settled visits. */
export const SETTLED = 'settled';

const weekOf = (atMs: number): string => `${PLAY}${weekNumberOf(atMs)}`;

/** None for a part that is missing. */
export const rowsIn = (part: string | undefined): TallyRow[] => (part ? JSON.parse(part) : []);

export const partOf = (rows: TallyRow[]): string => JSON.stringify(rows);

/** In an order that does not depend on how the share was stored. */
export function partsOf(share: Share = {}, which?: 'play' | 'questions'): TallyRow[][] {
  return Object.keys(share)
    .filter((part) => !which || part.startsWith(PLAY) === (which === 'play'))
    .sort()
    .map((part) => rowsIn(share[part]));
}

/** Null for a question that is not the game's own, or that the learner model does not know. */
export function itemAskedBy(choice: GameChoice, question: Item): ModelItem | null {
  const game = gameOf(question.game ? { game: question.game as GameName } : choice);
  const isGames = question.kind !== 'explain' && question.version === undefined;
  return (isGames && game.itemAsked?.(question)) || null;
}

function answerTo({ settings }: Progress, question: Item, answer: Answer): ItemAnswer[] {
  const item = itemAskedBy(settings, question);
  return item ? [{ ...item, correct: isCorrect(question, answer) }] : [];
}

/** A test counts only once it is over, since a record tells which answers were right. */
function testsEnded(before: Progress, after: Progress, forms: Forms): [string, ItemAnswer[]][] {
  const ended = new Set(
    sittingsOf(before).flatMap((sitting) => (isOver(before, sitting) ? sitting.name : [])),
  );
  return sittingsOf(after)
    .filter((sitting) => isOver(after, sitting) && !ended.has(sitting.name))
    .map(({ name, answers }) => [
      name,
      answers.flatMap((answer, i) => answerTo(after, forms[name]![i]!, answer)),
    ]);
}

/** A sheet of plain practice shows its answers, so only the first round of it counts. */
function practised(progress: Progress, { events }: LogEntry, { practice = [] }: Forms): ItemAnswer[] {
  return events.flatMap((event) =>
    event.type === 'practice' && practice[event.index]
      ? answerTo(progress, practice[event.index]!, event)
      : [],
  );
}

export interface Observed {
  answers: [part: string, answer: Observation][];
  hintedRun: number | null;
}

/** What one entry of a log shows the learner model. `forms` are needed if it holds an answer to a question. */
export function observedIn(
  before: Pick<Attempt, 'progress' | 'hintedRun'>,
  entry: LogEntry,
  { progress, signs }: { progress: Progress; signs: Sign[] },
  forms: Forms | null,
): Observed {
  const { answers: played, hinted } = unhinted(signs, before.hintedRun ?? null);
  const parts: [string, ItemAnswer[]][] = [[weekOf(entry.at.getTime()), played]];
  if (forms)
    parts.push(
      ['practice', practised(progress, entry, forms)],
      ...testsEnded(before.progress, progress, forms),
    );
  const atMs = entry.at.getTime();
  return {
    answers: parts.flatMap(([part, answers]) =>
      answers.map((answer): [string, Observation] => [part, { ...answer, atMs }]),
    ),
    hintedRun: hinted,
  };
}

function withFewWeeks(share: Share): Share {
  const weeks = Object.keys(share).filter((part) => part.startsWith(PLAY));
  if (weeks.length <= WEEKS_KEPT + 1) return share;
  const [oldest, next] = weeks.sort() as [string, string];
  const { [oldest]: part, ...rest } = share;
  return { ...rest, [next]: partOf(joinRows([part, rest[next]].map(rowsIn))) };
}

/** With `rows` joined to the play of the week of `atMs`. */
export function withWeeksPlay(share: Share, atMs: number, rows: TallyRow[]): Share {
  const part = weekOf(atMs);
  return withFewWeeks({ ...share, [part]: partOf(joinRows([rowsIn(share[part]), rows])) });
}

export async function shareWith(attempt: Attempt, answers: Observed['answers']): Promise<Share> {
  const values = await valuesOf(attempt);
  const share = { ...attempt.share };
  for (const [part, own] of groupBy(answers, ([name]) => name))
    share[part] = partOf(
      own.reduce((rows, [, answer]) => rowsWith(values, rows, answer), rowsIn(share[part])),
    );
  return withFewWeeks(share);
}
