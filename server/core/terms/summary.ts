// A term's summary follows from its visits' summaries. Each day's are added to it once, when a later day has a visit,
// so a batch costs the same however long the term has run.
import { LRUCache } from 'lru-cache';
import type { PracticePlan } from '../../../shared/attempt';
import { NO_DATED_ANSWERS, gainOf, joinRecords, talliesIn, withDay } from '../../../shared/learner';
import {
  NO_TOTALS,
  firstDayOfWeek,
  formatLevels,
  skillsOfPlan,
  withVisits,
  type Day,
  type Totals,
} from '../../../shared/term';
import { idOf } from '../../base/database';
import {
  Attempts,
  SETTLED,
  partOf,
  rowsIn,
  valuesOf,
  withWeeksPlay,
  type Attempt,
  type Share,
  type TermArchive,
  type TermSummary,
} from '../attempts';
import { joinEarlier } from './earlier';
import { joined, visitsFrom, type Visit } from './stored-visits';

/** Raise it when a term's summary, or the way to it, changes. */
const TERM_VERSION = 2;

const NO_ARCHIVE: TermArchive = { share: {}, earlier: {}, dated: NO_DATED_ANSWERS };

interface Basis {
  id: string;
  skills: ReturnType<typeof skillsOfPlan>;
}

const bases = new LRUCache<string, Basis>({ max: 500 });

function basisOf(plan: PracticePlan): Basis {
  const key = JSON.stringify([TERM_VERSION, plan.timeZone, plan.firstWeekday, plan.games]);
  if (!bases.has(key)) {
    const skills = skillsOfPlan(plan);
    bases.set(key, { id: idOf('term-basis', key, ...skills.map(({ name }) => name)), skills });
  }
  return bases.get(key)!;
}

/** `skillsOfPlan`, which a term's `levels` go by. */
export const termSkills = (plan: PracticePlan): Basis['skills'] => basisOf(plan).skills;

export function totalsOf({ settled, latestDay, latest }: TermSummary, { timeZone }: PracticePlan): Totals {
  return withVisits(settled, latestDay, latest, timeZone);
}

function archiveWith({ share, earlier, dated }: TermArchive, visits: Visit[]): TermArchive {
  const answers = visits.flatMap(({ rows }) => rows);
  const archive = { share, earlier: { ...earlier }, dated: withDay(dated, visits[0]!.day, answers) };
  for (const { facts, rows, earlier: more } of visits) {
    if (rows.length > 0) archive.share = withWeeksPlay(archive.share, facts.workedAtMs, rows);
    if (more) archive.earlier[facts.game] = joinEarlier([archive.earlier[facts.game], more]);
  }
  return archive;
}

async function storedArchive({ _id }: Attempt): Promise<TermArchive> {
  return (await Attempts.findById(_id, { archive: 1 }).lean())?.archive ?? NO_ARCHIVE;
}

export interface Summed {
  term: TermSummary;
  share: Share;
  /** Only if it has changed. */
  archive?: TermArchive;
}

/**
 * The term as its visits' stored summaries have it. `changedFrom` is the first day whose visits may have changed since
 * it was last summed. If that day is settled, as when work comes in from offline, it begins again from nothing.
 */
export async function sumVisits(
  attempt: Attempt,
  plan: PracticePlan,
  changedFrom: Day = Infinity,
): Promise<Summed> {
  const { id: basis, skills } = basisOf(plan);
  const kept = attempt.term?.basis === basis && changedFrom >= attempt.term.latestDay ? attempt.term : null;
  const [days, values] = await Promise.all([visitsFrom(attempt._id, kept?.latestDay), valuesOf(attempt)]);
  let term = kept ?? { basis, latestDay: 0, latest: [], settled: NO_TOTALS, levels: {}, gain: null };
  const settledBefore = kept ? attempt.share?.[SETTLED] : undefined;
  let rows = rowsIn(settledBefore);
  let archive = !kept ? NO_ARCHIVE : days.length > 1 ? await storedArchive(attempt) : undefined;
  const weekOf = (visits?: Visit[]): Day | undefined =>
    visits && firstDayOfWeek(visits[0]!.day, plan.firstWeekday);

  for (const [i, visits] of days.entries()) {
    const [day, next] = [visits[0]!.day, days[i + 1]];
    const [latest, parts] = [visits.map(({ facts }) => facts), [rows, ...visits.map((visit) => visit.rows)]];
    term = { ...term, latestDay: day, latest };
    if (weekOf(next) !== weekOf(visits)) {
      const atMs = Math.max(...latest.map(({ workedAtMs }) => workedAtMs));
      const levels = formatLevels(skills, { values, record: joinRecords(parts.map(talliesIn)), atMs });
      term.levels = { ...term.levels, [weekOf(visits)!]: levels };
    }
    if (!next) break;
    term.settled = totalsOf(term, plan);
    [rows, archive] = [joined(parts), archiveWith(archive!, visits)];
  }
  if (archive) term = { ...term, gain: gainOf(archive.dated, skills) };
  const unsettled = (days.at(-1) ?? []).map((visit) => [visit.facts.attempt, partOf(visit.rows)]);
  const settled = settledBefore && days.length <= 1 ? settledBefore : partOf(rows);
  return {
    term,
    share: { [SETTLED]: settled, ...Object.fromEntries(unsettled) },
    ...(archive && { archive }),
  };
}

export type TermAttempt = Attempt & { term: TermSummary };

/** The term with a summary under `plan`. Just after an edit, the stored one is not, and it is made here. It only reads. */
export async function termUnder(attempt: Attempt, plan: PracticePlan): Promise<TermAttempt> {
  if (attempt.term?.basis === basisOf(plan).id) return attempt as TermAttempt;
  const { term, share } = await sumVisits(attempt, plan);
  return { ...attempt, term, share };
}
