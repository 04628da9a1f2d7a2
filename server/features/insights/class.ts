import { PAGE_SIZE, type Group, type LearnerRow, type Named } from '../../../shared/api';
import { findAll } from '../../base/database';
import type { ReadyActivity } from '../../core/activities';
import {
  Attempts,
  currentAttempts,
  lessonAttempts,
  type Attempt,
  type StoredAttempt,
} from '../../core/attempts';
import { Members, compareNames, namesAmong, type Member } from '../../core/courses';
import { Grades, describeDelivery, type GradeEntry } from '../../core/grades';
import { DIGEST_VERSION, digestOf, type Digest } from './digest';

export type Classmate = Pick<Member, 'learner' | 'sub' | 'tester' | 'enrolled'> & {
  name: string;
  joinedAtMs: number | undefined;
};

/** One learner in one activity. */
export interface ClassRecord {
  learner: string;
  sub: string;
  row: LearnerRow;
  /** Null until they start. */
  digest: Digest | null;
  seenMs: number;
}

export type Player = ClassRecord & { digest: Digest };

/** It stays the same for a learner, and tells nothing of their name or their place in the alphabet. */
function codeName(learner: string): string {
  return `Learner ${Buffer.from(learner, 'base64url').toString('hex', 0, 2).toUpperCase()}`;
}

function asClassmate(member: Member, nameOf: (member: Member) => string, hideNames: boolean): Classmate {
  const { learner, sub, tester, leftOut = false, enrolled, joinedAt } = member;
  const name = hideNames ? codeName(learner) : nameOf(member);
  return { learner, sub, tester: tester || leftOut, enrolled, name, joinedAtMs: joinedAt?.getTime() };
}

/** One of `classmatesOf`, without reading the rest. */
export async function classmateOf(member: Member, hideNames: boolean): Promise<Classmate> {
  const namesakes = await Members.find({ course: member.course, name: member.name }).limit(2).lean();
  return asClassmate(member, namesAmong(namesakes), hideNames);
}

/** Everyone who is or was in the course, in the order of the names that are shown. */
export async function classmatesOf(course: string, hideNames: boolean): Promise<Classmate[]> {
  const fields = { _id: 0, learner: 1, sub: 1, name: 1, tester: 1, leftOut: 1, enrolled: 1, joinedAt: 1 };
  const members = await findAll<Member>(Members, { course }, { projection: fields });
  const nameOf = namesAmong(members);
  return members
    .map((member) => asClassmate(member, nameOf, hideNames))
    .sort((a, b) => compareNames(a.name, b.name));
}

type Digested = { attempt: string; digest: Digest; seenMs: number };

/** By learner. Just after an edit or an upgrade, the projector has yet to replace some digests, which are made here. */
async function digestsByLearner(activity: ReadyActivity): Promise<Map<string, Digested>> {
  const { revision } = activity;
  const fields = { learner: 1, digest: 1, seenAt: 1, startedAt: 1 };
  const stored = await findAll<StoredAttempt>(Attempts, lessonAttempts(activity), { projection: fields });
  const [digests, stale] = [new Map<string, Digested>(), [] as string[]];
  function add({ _id: attempt, learner, seenAt, startedAt }: Attempt, digest: Digest): void {
    digests.set(learner, { attempt, digest, seenMs: Number(seenAt ?? startedAt) });
  }
  for (const attempt of stored) {
    const digest: Digest | null = JSON.parse(attempt.digest ?? 'null');
    if (digest?.version === DIGEST_VERSION && digest.revision === revision) add(attempt, digest);
    else stale.push(attempt._id);
  }
  for await (const attempt of currentAttempts(stale)) add(attempt, digestOf(attempt, activity));
  return digests;
}

/** With the fields that `describeDelivery` reads. */
export async function gradesByLearner({ _id }: ReadyActivity): Promise<Map<string, GradeEntry>> {
  const fields = {
    _id: 0,
    learner: 1,
    score: 1,
    state: 1,
    problem: 1,
    failures: 1,
    deliveredScore: 1,
    late: 1,
    dueMoved: 1,
  };
  const grades = await findAll<GradeEntry>(Grades, { activity: _id }, { projection: fields });
  return new Map(grades.map((entry) => [entry.learner, entry]));
}

/** The enrolled learners, and anyone else with an attempt. It reads digests, never moves or summaries. */
export async function classRecordsOf(
  activity: ReadyActivity,
  classmates: Promise<Classmate[]>,
): Promise<ClassRecord[]> {
  const [people, digests, gradeOf] = await Promise.all([
    classmates,
    digestsByLearner(activity),
    gradesByLearner(activity),
  ]);
  return people
    .filter(({ learner, enrolled, tester }) => digests.has(learner) || (enrolled && !tester))
    .map(({ learner, sub, name, tester }) => {
      const { attempt = null, digest = null, seenMs = 0 } = digests.get(learner) ?? {};
      const score = digest?.score ?? null;
      const row = {
        attempt,
        name,
        tester,
        excused: digest?.excused ?? false,
        step: digest?.step ?? null,
        pre: digest?.pre ?? null,
        post: digest?.post ?? null,
        bestPost: digest?.bestPost ?? null,
        unplayed: digest?.unplayed ?? false,
        score,
        activeMs: digest?.activeMs ?? 0,
        tooFast: digest?.tooFast ?? [],
        delivery: describeDelivery(gradeOf.get(learner), score),
      };
      return { learner, sub, digest, seenMs, row };
    });
}

/** Those whom the figures count: everyone but the LMS's test student and whoever is left out. */
export const countedIn = (entries: ClassRecord[]): ClassRecord[] => entries.filter(({ row }) => !row.tester);

export const playersIn = (entries: ClassRecord[]): Player[] =>
  entries.filter((entry): entry is Player => !entry.row.tester && entry.digest !== null);

export const nameAndAttempt = ({ row: { attempt, name } }: ClassRecord): Named => ({ attempt, name });

export function groupOf<Item, Listed>(items: Item[], list: (item: Item) => Listed): Group<Listed> {
  return { count: items.length, learners: items.slice(0, PAGE_SIZE).map(list) };
}
