import type { TermCalendar, TermNamed, TermRow, TermSkill, ThisWeek } from '../../../shared/api';
import type { PracticePlan } from '../../../shared/attempt';
import {
  DAYS_IN_WEEK,
  dayAt,
  firstDayOfWeek,
  formatDay,
  goalOfWeek,
  scoreOfWeeks,
  weekJudge,
  weeksOf,
  type Day,
  type PlannedWeek,
} from '../../../shared/term';
import { findAll } from '../../base/database';
import { Attempts, currentAttempts, termAttempts, type StoredAttempt } from '../../core/attempts';
import { describeDelivery, type GradeEntry } from '../../core/grades';
import { termSkills, termUnder, type PracticeActivity } from '../../core/terms';
import { gradesByLearner, type Classmate } from '../insights';
import { TERM_DIGEST_VERSION, blankDigest, termDigestOf, type TermDigest } from './digest';
import { trendOf } from './trend';

/** One learner in one Practice. */
export interface TermRecord {
  sub: string;
  row: TermRow;
  digest: TermDigest;
}

/** The plan as it stands on one day. */
export interface TermDay {
  activity: PracticeActivity;
  today: Day;
  weeks: PlannedWeek[];
  /** It may lie outside the plan. */
  thisWeek: Pick<PlannedWeek, 'first' | 'goal'>;
}

export function termDayAt(activity: PracticeActivity, nowMs: number): TermDay {
  const plan = activity.settings.practice;
  const today = dayAt(nowMs, plan.timeZone);
  const first = firstDayOfWeek(today, plan.firstWeekday);
  return { activity, today, weeks: weeksOf(plan), thisWeek: { first, goal: goalOfWeek(plan, first) } };
}

export function calendarOf({ today, weeks }: TermDay): TermCalendar {
  return {
    today: formatDay(today),
    weeks: weeks.map(({ first, goal, holiday, checkUp }) => ({
      date: formatDay(first),
      goal,
      holiday,
      checkUp,
    })),
    begun: weeks.filter(({ first }) => first <= today).length,
    over: today >= (weeks.at(-1)?.first ?? Infinity) + DAYS_IN_WEEK,
  };
}

export const skillRowsOf = (plan: PracticePlan): TermSkill[] =>
  termSkills(plan).map(({ name, label, topic, code, assigned }) => ({ name, label, topic, code, assigned }));

function thisWeekOf({ lastWeek }: TermDigest, { thisWeek }: TermDay, owed: boolean): TermRow['thisWeek'] {
  const { daysMet = 0, minutes = 0 } = lastWeek?.first === thisWeek.first ? lastWeek : {};
  const idle: ThisWeek = owed ? 'none' : 'off';
  return { state: daysMet >= thisWeek.goal.days ? 'met' : minutes > 0 ? 'begun' : idle, daysMet, minutes };
}

export function termRowOf(
  day: TermDay,
  { learner, name, tester, enrolled }: Classmate,
  { attempt, digest }: { attempt: string | null; digest: TermDigest },
  grade: GradeEntry | null | undefined,
): TermRow {
  const [{ practice: plan, grading }, { daysMet, minutes, checkUps }] = [day.activity.settings, digest];
  const stateOf = weekJudge(plan, digest, day.today);
  const states = day.weeks.map((week, i) => stateOf(week, daysMet[i]!));
  const score = grading.basis === 'none' ? null : scoreOfWeeks(states);
  const [first, latest] = [checkUps[0], checkUps.slice(1).at(-1)];
  const signs = {
    checkUps: first && latest ? { first: first[1], latest: latest[1], questions: latest[2] } : null,
    skills: digest.skills,
    gain: digest.gain,
  };
  const counted = day.weeks.flatMap(({ goal }, i) =>
    states[i] === 'met' || states[i] === 'missed' ? { goal, minutes: minutes[i]! } : [],
  );
  return {
    learner,
    attempt,
    name,
    tester,
    states,
    daysMet,
    minutes,
    thisWeek: thisWeekOf(digest, day, enrolled && states.includes('open')),
    score,
    delivery: describeDelivery(grade, score),
    trend: trendOf(signs, counted),
    signs,
  };
}

type Digested = { attempt: string; digest: TermDigest };

/** Just after an edit or an upgrade, the projector has yet to replace some digests, which are made here. */
async function digestsByLearner(activity: PracticeActivity): Promise<Map<string, Digested>> {
  const projection = { learner: 1, digest: 1 };
  const stored = await findAll<StoredAttempt>(Attempts, termAttempts(activity), { projection });
  const [digests, stale] = [new Map<string, Digested>(), [] as string[]];
  for (const { _id: attempt, learner, digest: text = 'null' } of stored) {
    const digest: TermDigest | null = JSON.parse(text);
    if (digest?.version === TERM_DIGEST_VERSION && digest.revision === activity.revision)
      digests.set(learner, { attempt, digest });
    else stale.push(attempt);
  }
  for await (const attempt of currentAttempts(stale)) {
    const digest = termDigestOf(await termUnder(attempt, activity.settings.practice), activity);
    digests.set(attempt.learner, { attempt: attempt._id, digest });
  }
  return digests;
}

/** The enrolled learners, and anyone else with a term. It reads digests, never visits. */
export async function termRecordsOf(day: TermDay, classmates: Promise<Classmate[]>): Promise<TermRecord[]> {
  const [people, digests, grades] = await Promise.all([
    classmates,
    digestsByLearner(day.activity),
    gradesByLearner(day.activity),
  ]);
  const blank = blankDigest(day.activity);
  return people
    .filter(({ learner, enrolled, tester }) => digests.has(learner) || (enrolled && !tester))
    .map((person) => {
      const { learner, sub, joinedAtMs } = person;
      const own = digests.get(learner) ?? { attempt: null, digest: { ...blank, joinedAtMs } };
      return { sub, digest: own.digest, row: termRowOf(day, person, own, grades.get(learner)) };
    });
}

export const namedIn = ({ row: { learner, attempt, name } }: TermRecord): TermNamed => ({
  learner,
  attempt,
  name,
});
