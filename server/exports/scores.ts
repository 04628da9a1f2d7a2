import { analyseScores, type ScoreAnalysis, type ScoreRow } from '../../shared/stats';
import type { Protocol } from '../../shared/studies';
import { Attempts, type Summary } from '../attempts/model';
import { enrolledIn, type Enrolled } from '../studies/enrolled';
import type { Study } from '../studies/model';

/** Scores are shares of right answers in first sittings. A reopened test never replaces one. */
export interface StudyScoreRow extends Required<ScoreRow> {
  pseudonym: string;
  retention: number | null;
}

export function scoreRowOf(
  { conditions }: Protocol,
  who: Enrolled,
  scores?: Summary['scores'],
): StudyScoreRow {
  return {
    pseudonym: who.pseudonym,
    group: conditions[who.condition]!.name,
    cluster: who.classPseudonym,
    pre: scores?.pre ?? null,
    post: scores?.post ?? null,
    retention: scores?.retention ?? null,
  };
}

/** One row for everyone enrolled. Pass `enrolled` where it is already loaded. */
export async function scoreRowsOf(study: Study, enrolled?: readonly Enrolled[]): Promise<StudyScoreRow[]> {
  const everyone = enrolled ?? (await enrolledIn(study));
  const attempts = await Attempts.find(
    { _id: { $in: everyone.map((who) => who.attempt) } },
    { scores: 1 },
  ).lean();
  const scores = new Map(attempts.map((attempt) => [attempt._id, attempt.scores]));
  return everyone.map((who) => scoreRowOf(study.protocol, who, scores.get(who.attempt)));
}

export function analyseStudy({ conditions, assignment }: Protocol, rows: readonly ScoreRow[]): ScoreAnalysis {
  return analyseScores(rows, { max: 1, groups: conditions.map(({ name }) => name), assignment });
}
