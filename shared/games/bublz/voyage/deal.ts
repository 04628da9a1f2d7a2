import { chooseItem, isAhead, newLearner } from '../../../learner';
import { createRandom, mixSeed, type Random } from '../../../random';
import {
  FITTED,
  NO_JOURNEY,
  hasMet,
  isFitted,
  type Deal,
  type DealRequest,
  type Journey,
} from '../../../rules';
import { TUTORIAL, newTargetRuns, type BublzSettings } from '../levels';
import { MAX_BUBBLES } from '../moves';
import { kindOf, onEveryRung } from './items';
import { positionOf } from './journey';
import { makePuzzle, type VoyageLevel } from './puzzle';
import { ideasOf, islandOf, islandsIn, noveltyOf, type Idea, type Island } from './seas';

/** 3 + 4 − 1: an add and a pop. */
const TUTORIAL_LEVEL: VoyageLevel = {
  ask: 'say',
  maths: 'sums',
  rung: 0,
  moves: 2,
  twists: [],
  from: 3,
  target: 6,
  steps: [4, -1],
  most: MAX_BUBBLES,
  jelly: null,
  pearl: null,
  island: 1,
  boat: 1,
  fresh: ['say'],
};

const freshIn = (island: Island, journey: Journey): Idea[] =>
  ideasOf(island).filter((idea) => !hasMet(journey, noveltyOf(idea)));

function levelAt(island: Island, boat: Island, journey: Journey, random: Random): VoyageLevel {
  return {
    ...makePuzzle(island, random),
    island: island.number,
    boat: boat.number,
    fresh: freshIn(island, journey),
  };
}

/** One target in so many is of the level of the island where the boat lies. */
const BOATS_TURN = 3;

/**
 * A new idea comes first, with its easiest numbers: one that the boat has reached, or for a learner who is ahead, the
 * next maths on its route. Otherwise the learner model chooses, among the levels whose ideas have all been met.
 */
function fittedLevel(request: DealRequest<BublzSettings>): VoyageLevel {
  const { settings, runs, seed, learner = newLearner(), journey = NO_JOURNEY } = request;
  const random = createRandom(mixSeed(seed, FITTED, runs.length));
  const { at, passed } = positionOf(settings.seas, journey);
  const route = islandsIn(settings.seas);
  const isNovel = (island: Island): boolean => freshIn(island, journey).length > 0;
  const bringsMaths = (island: Island): boolean => isNovel(island) && island.twists.length === 0;
  const novel = [...passed, at].find(isNovel) ?? (isAhead(learner) && route.find(bringsMaths));
  if (novel) return levelAt(onEveryRung(novel)[0]!, at, journey, random);
  const candidates = (runs.length % BOATS_TURN ? route.filter((island) => !isNovel(island)) : [at])
    .flatMap(onEveryRung)
    .map((island) => ({ island, ...kindOf(island), steps: island.moves }));
  return levelAt(chooseItem(candidates, learner, random).island, at, journey, random);
}

/** Null for a level that is not the Voyage's. */
export function deal(request: DealRequest<BublzSettings>): Deal<VoyageLevel> | null {
  const { settings, level, again, runs, seed, journey = NO_JOURNEY } = request;
  if (settings.mode !== 'voyage') return null;
  if (level === TUTORIAL) return { level: TUTORIAL_LEVEL, seed, practice: true };
  if (level === FITTED && isFitted(settings)) return { level: fittedLevel(request), seed, practice: false };
  const island = islandOf(level);
  if (!island) return null;
  // Only a target that has had its try can be played again, so practice never shows one that is still to be graded.
  const tries = newTargetRuns(runs, level).length;
  const practice = again && tries > 0;
  const random = createRandom(mixSeed(seed, level, tries - Number(practice)));
  return { level: levelAt(island, island, journey, random), seed, practice };
}
