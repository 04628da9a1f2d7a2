// The climb in fitted play: a run is one level. Right sums gain height, and minutes of practice bring new ideas.
import { MINUTE_MS } from '../../../durations';
import { chanceFor, chooseItem, isAhead, newLearner, type ModelItem } from '../../../learner';
import type { Random } from '../../../random';
import { FITTED, NO_JOURNEY, type DealRequest, type Journey, type RunSummary } from '../../../rules';
import type { CountersSettings } from '../levels';
import { largestCube } from '../state';
import { HEIGHT, PRACTISED_MS, playsOf, type Idea } from './journey';
import { PLACES, STEPS, TWISTS, suits, type Kind, type Rung, type Twist } from './kinds';
import { checkpointAt } from './ladder';

export const USUAL_IDEA_MINUTES = 2;
/** A new idea is played so many times before it takes its turn among the others. */
const INTRODUCTION = 3;
/** The least chance at which a kind is introduced, and at which a sum is given a twist. */
const READY = { kind: 0.72, twist: 0.8 };
const TWISTED_SHARE = 0.4;
/** The step of the plain cubes on which a twist is introduced. */
const EASY_STEP = 2;
/** The level at which each place begins. After the last they come round again. */
const PLACE_LEVELS = [1, 13, 31, 55, 82, 112, 145];
const MOUNTAIN_LEVELS = 180;

type Choice = Pick<Rung, 'kind' | 'step'>;

export function stepItem({ kind, step }: Choice): ModelItem {
  const { skill, ease } = STEPS[kind][step]!;
  return { item: `climb:${kind}-${step + 1}`, skill, ease };
}

/** About how many cubes make one of its sums: a middling counter in the largest cubes, and one more. */
function cubesFor({ kind, step }: Choice): number {
  const { values, counters } = STEPS[kind][step]!;
  return Math.abs(counters[counters.length >> 1]!) / Math.max(...values.map(Math.abs)) + 1;
}

/** The assigned steps. Plain cubes go no higher than those of the goal's level in Classic. */
export function stepsIn({ goal, cubes = [] }: Pick<CountersSettings, 'goal' | 'cubes'>): Choice[] {
  const largest = largestCube({ level: goal });
  return (['ones', ...cubes] as Kind[]).flatMap((kind) =>
    STEPS[kind].flatMap(({ values }, step) =>
      kind === 'ones' && step > 0 && values.at(-1)! > largest ? [] : { kind, step },
    ),
  );
}

/** Kinds and twists take turns, so a learner who is not ready for a kind soon meets something else. */
function ideasOpen(
  { cubes = [], ideaMinutes = USUAL_IDEA_MINUTES }: CountersSettings,
  journey: Journey,
  ahead: boolean,
): Idea[] {
  const queue = Array.from({ length: Math.max(cubes.length, TWISTS.length) }, (_, i) => [
    cubes[i],
    TWISTS[i],
  ]);
  // Rounding brings the first at half the time, so that a first visit has more than plain cubes.
  const due = Math.round((journey.totals[PRACTISED_MS] ?? 0) / (ideaMinutes * MINUTE_MS));
  const early = ahead && cubes.find((kind) => playsOf(journey, kind) === 0);
  return queue
    .flat()
    .flatMap((idea) => idea ?? [])
    .filter((idea, i) => i < due || idea === early || playsOf(journey, idea) > 0);
}

/** The level after the last run's. A slip goes back to its checkpoint, and a new day begins at the highest one. */
export function nextHeight(runs: readonly RunSummary[], journey: Journey): number {
  const last = runs.filter(({ level, facts }) => level === FITTED && facts.from).at(-1);
  const goesOn = last && last.status !== 'lost' ? last.facts.from! + last.facts.cleared! : 1;
  return Math.max(goesOn, checkpointAt((journey.best[HEIGHT] ?? 0) + 1));
}

export const placeAt = (level: number): Rung['place'] =>
  PLACES[PLACE_LEVELS.filter((first) => first <= ((level - 1) % MOUNTAIN_LEVELS) + 1).length - 1]!;

const isTwist = (idea: Idea): idea is Twist => TWISTS.includes(idea as Twist);

export function fitRung(request: DealRequest<CountersSettings>, level: number, random: Random): Rung {
  const { settings, learner = newLearner(), journey = NO_JOURNEY } = request;
  const [open, place] = [ideasOpen(settings, journey, isAhead(learner)), placeAt(level)];
  const chanceOf = (choice: Choice): number => chanceFor(learner, stepItem(choice));

  const introduced = open.find((idea) => {
    const plays = playsOf(journey, idea);
    return plays < INTRODUCTION && (isTwist(idea) || chanceOf({ kind: idea, step: 0 }) >= READY.kind);
  });
  if (introduced) {
    const fresh = playsOf(journey, introduced) === 0;
    return isTwist(introduced)
      ? { kind: 'ones', step: EASY_STEP, twist: introduced, place, fresh }
      : { kind: introduced, step: 0, twist: null, place, fresh };
  }

  const isFresh = (kind: Kind): boolean => kind !== 'ones' && playsOf(journey, kind) === 0;
  const candidates = stepsIn(settings)
    .filter(({ kind, step }) => kind === 'ones' || (open.includes(kind) && !(isFresh(kind) && step > 0)))
    .map((choice) => ({ ...choice, ...stepItem(choice), steps: cubesFor(choice) }));
  const { kind, step } = chooseItem(candidates, learner, random);
  const twists = open.filter(isTwist).filter((twist) => suits(twist, kind, step));
  const mayTwist = twists.length > 0 && !isFresh(kind) && chanceOf({ kind, step }) >= READY.twist;
  const twist = mayTwist && random.next() < TWISTED_SHARE ? random.pick(twists) : null;
  return { kind, step, twist, place, fresh: isFresh(kind) };
}
