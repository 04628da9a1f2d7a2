import { sumOf } from '../../lists';
import {
  inOrderOfTries,
  wholeCredit,
  type Credit,
  type RunSummary,
  type Standing,
  type Tries,
} from '../../rules';
import { RACE, hasCounted } from './levels';
import { knownShares } from './luck';
import { knownShare } from './own-fuel';
import { phaseOf, type GrandPrixSettings, type Race } from './race';
import { RACES_IN_A_CUP } from './tracks';

/** A race that the learner did not fly all the way home counts from this many answers of their own. */
export const MIN_ANSWERS = 15;

/** A race on a track is shorter. A cup's own race has no Stop, so it is marked only at its end. */
export const answersToCount = ({ circuit, match, closed }: Race): number =>
  !circuit ? MIN_ANSWERS : match && !closed ? Infinity : 8;

export interface Mark {
  answers: number;
  right: number;
  /** With the teacher's questions: the share that is left once guessing is taken out, and `OwnRecord.odds`. */
  known?: number;
  odds?: number;
}

/**
 * A race is marked as soon as it counts, so a child who closes the page when a rival wins has a grade.
 * It is marked once more when the learner's part ends, and the better mark stands: flying on costs nothing.
 */
export function nextMark(mark: Mark | null, race: Race, seat: number): Mark | null {
  const { answers, right, botAnswers, status, own } = race.ships[seat]!;
  const flewHome = status === 'home' && botAnswers === 0;
  const decided = race.finishers.length > 0 || race.closed;
  if (!flewHome && !(decided && answers >= answersToCount(race))) return mark;
  if (own) {
    const known = knownShare(race.ships[seat]!);
    const rose =
      !mark || (phaseOf(race, seat) === 'done' && known > (mark.known ?? mark.right / mark.answers));
    return rose ? { answers, right, known, odds: own.odds } : mark;
  }
  const better = !mark || (phaseOf(race, seat) === 'done' && right * mark.answers > mark.right * answers);
  return better ? { answers, right } : mark;
}

function creditOf(run: RunSummary, known: number | undefined): Credit {
  const { gradedRight = 0, gradedAnswers = 0, right = 0, answers = 0, overtakenBy } = run.facts;
  const marked = gradedAnswers > 0;
  const share = known ?? (marked ? gradedRight / gradedAnswers : 0);
  const level = run.practice ? run.level : RACE;
  const worth = marked || answers === 0 ? share : right / answers;
  const credit = wholeCredit(run, { level, isTry: false, share, worth, overtakenBy });
  if (credit.uncounted) return credit;
  return { ...credit, isTry: marked, uncounted: marked || run.status === 'playing' ? null : 'too-short' };
}

function creditsOf(runs: readonly RunSummary[]): Credit[] {
  const known = knownShares(runs);
  return runs.map((run, i) => creditOf(run, known[i]));
}

/** How many races make up the grade. */
const racesGraded = ({ mode }: GrandPrixSettings): number => (mode === 'cups' ? RACES_IN_A_CUP : 1);

/** In cups a try is three races, so only the last of each three uses one up. */
export function credits(settings: GrandPrixSettings, runs: readonly RunSummary[]): Credit[] {
  const all = creditsOf(runs);
  const marked = inOrderOfTries(all).filter(({ isTry }) => isTry);
  const endsTry = (credit: Credit): boolean => (marked.indexOf(credit) + 1) % racesGraded(settings) === 0;
  return all.map((credit) => (credit.isTry && !endsTry(credit) ? { ...credit, isTry: false } : credit));
}

/** A hinted race earns no grade but counts towards completing the level, so a child who needs hints can finish. */
export function standing(settings: GrandPrixSettings, runs: readonly RunSummary[], tries: Tries): Standing {
  const races = racesGraded(settings);
  const done = runs.filter(hasCounted).length >= races;
  const shares = inOrderOfTries(creditsOf(runs))
    .filter(({ isTry }) => isTry)
    .map(({ share }) => share);
  if (tries === 'best') shares.sort((a, b) => b - a);
  const grade =
    sumOf(tries === 'latest' ? shares.slice(-races) : shares.slice(0, races), (share) => share) / races;
  return { grade, levels: [{ level: RACE, grade, done }] };
}
