import type { Dashboard, LearnerRow, LevelRow, MistakeRow } from '../../shared/api';
import { SURVEY_QUESTIONS, surveyQuestion } from '../../shared/assessment';
import { allRuns, rulebookOf, stepOf, type ActivitySettings } from '../../shared/attempt';
import { games } from '../../shared/games';
import { showsMistake, totalEvidence, type Game, type RunSummary } from '../../shared/rules';
import type { ReadyActivity } from '../activities/model';
import { Attempts, type Attempt } from '../attempts/model';
import { Members, displayName } from '../courses/members';
import { describeDelivery } from '../grades/delivery';
import { Grades } from '../grades/model';
import { gradeAttempt } from '../grades/queue';

interface Player {
  name: string;
  attempt: Attempt;
  runs: RunSummary[];
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number | null => (values.length ? sum(values) / values.length : null);

function levelRows(
  { rules, assignedLevelOf = (run) => run.level }: Game,
  { options }: ActivitySettings,
  players: Player[],
): LevelRow[] {
  const standings = players.map(({ runs }) => rules.standing(options, runs, 'best').levels);
  return rules.standing(options, [], 'best').levels.map(({ level }, i) => {
    const runs = players.map((player) => player.runs.filter((run) => assignedLevelOf(run) === level));
    const won = runs.flat().filter((run) => run.status === 'won' && !run.practice && run.hints === 0);
    return {
      title: rules.levelTitle(level),
      started: runs.filter((own) => own.length > 0).length,
      done: standings.filter((levels) => levels[i]!.done).length,
      meanScore: mean(won.map((run) => run.score)),
      meanActiveMs: mean(won.map((run) => run.activeMs)),
    };
  });
}

function mistakeRows(game: Game, players: Player[]): MistakeRow[] {
  const totals = players.map(({ name, runs }) => ({
    name,
    evidence: totalEvidence(runs.map((run) => run.evidence)),
  }));
  return Object.entries(game.mistakes)
    .flatMap(([mistake, { label, advice }]) => {
      const showing = totals.filter(({ evidence }) => evidence[mistake] && showsMistake(evidence[mistake]));
      const example = showing[0]?.evidence[mistake]?.example;
      return example ? [{ label, advice, example, learners: showing.map(({ name }) => name) }] : [];
    })
    .sort((a, b) => b.learners.length - a.learners.length);
}

function surveyResults(game: Game, players: Player[]): Pick<Dashboard, 'survey' | 'comments'> {
  const surveys = players.flatMap(({ attempt }) => attempt.progress.survey ?? []);
  return {
    survey: SURVEY_QUESTIONS.map((name) => ({
      ...surveyQuestion(name, game.subject),
      counts: [1, 2, 3, 4, 5].map(
        (rating) => surveys.filter(({ ratings }) => ratings[name] === rating).length,
      ),
    })),
    comments: surveys.map(({ comment }) => comment.trim()).filter(Boolean),
  };
}

/** Reads the summaries that are kept as moves arrive, never the moves themselves. */
export async function dashboardOf({
  _id,
  course,
  title,
  settings,
  lineItem,
}: ReadyActivity): Promise<Dashboard> {
  const game = games[settings.game];
  const [members, attempts, grades] = await Promise.all([
    Members.find({ course }).lean(),
    Attempts.find({ activity: _id, game: settings.game }).lean(),
    Grades.find({ activity: _id }).lean(),
  ]);
  const attemptOf = new Map(attempts.map((attempt) => [attempt.learner, attempt]));
  const entryOf = new Map(grades.map((entry) => [entry.learner, entry]));

  const players: Player[] = [];
  const learners: LearnerRow[] = [];
  for (const member of members) {
    const attempt = attemptOf.get(member.learner);
    if (!attempt && (!member.enrolled || member.tester)) continue;
    const name = displayName(member);
    const runs = attempt ? allRuns(rulebookOf(game), attempt.progress) : [];
    const score = (attempt && gradeAttempt(attempt, settings)?.score) ?? null;
    if (attempt && !member.tester) players.push({ name, attempt, runs });
    learners.push({
      attempt: attempt?._id ?? null,
      name,
      tester: member.tester,
      step: attempt ? stepOf(attempt.progress) : null,
      ...(attempt?.scores ?? { pre: null, post: null }),
      score,
      activeMs: sum(runs.map((run) => run.activeMs)),
      delivery: describeDelivery(entryOf.get(member.learner), score),
    });
  }
  const byName = new Intl.Collator('en', { numeric: true });
  return {
    title,
    settings,
    hasColumn: lineItem !== null,
    learners: learners.sort((a, b) => byName.compare(a.name, b.name)),
    levels: levelRows(game, settings, players),
    measures: game.measures?.(players.flatMap(({ runs }) => runs)) ?? [],
    mistakes: mistakeRows(game, players),
    ...surveyResults(game, players),
  };
}
