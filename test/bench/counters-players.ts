import { GAME, counters, personalBests, sceneAt } from '../../shared/games/counters';
import { createRandom } from '../../shared/random';
import { showsMistake, totalEvidence } from '../../shared/rules';
import { simulatedAttempt } from '../support/simulate';

const { rules } = counters;
const LESSON_MS = 20 * 60_000;
const RESTART_MS = 2000;

/** The solver's moves from the start of a game until it has cleared `levels`. */
export function solverMoves(levels, seed, calm = false) {
  const first = rules.start({ tutorial: false, calm }, seed);
  const moves = [];
  let state = first;
  while (state.status === 'playing' && state.cleared < levels) {
    moves.push(rules.hint(state));
    state = rules.play(state, moves.at(-1));
  }
  return { first, moves, last: state };
}

function randomLesson({ calm, pressMs, submitShare }, seed) {
  const attempt = simulatedAttempt(counters, { calm }, seed);
  const random = createRandom(seed);
  let clockMs = 0;
  attempt.start(GAME);
  for (let spentMs = 0; spentMs < LESSON_MS; spentMs += pressMs) {
    clockMs += pressMs;
    const { cubes } = sceneAt(attempt.state, clockMs);
    if (cubes.length === 0) continue;
    const take = { type: 'take', cube: random.pick(cubes).index, clockMs };
    attempt.move(random.next() < submitShare ? { type: 'submit', clockMs } : take, pressMs);
    if (attempt.status === 'playing') continue;
    attempt.start(GAME);
    clockMs = 0;
    spentMs += RESTART_MS;
  }
  return attempt;
}

/**
 * The mean grade of simulated learners who tap and submit at random for 20 minutes, and what it would be
 * if a lucky level 1 counted.
 */
export function randomGrade(style, learners) {
  const mean = { grade: 0, withLuck: 0 };
  for (let seed = 1; seed <= learners; seed++) {
    const attempt = randomLesson(style, seed);
    mean.grade += attempt.standing().grade / learners;
    mean.withLuck += personalBests(attempt.runs).cleared / attempt.progress.settings.options.goal / learners;
  }
  return mean;
}

/** Makes `mistake` from level `from` on, and adds correctly before that. */
export const withMistake =
  (mistake, from = 1) =>
  (state, random) =>
    state.level >= from ? counters.mistakenMove(state, mistake, random) : null;

/** Adds correctly, but for one thoughtless press in 20. */
export const withRareSlips = (state, random) =>
  random.next() < 0.05 ? counters.randomMove(state, random) : null;

/** The habits found in 600 moves. The solver plays wherever `choose` gives null. */
export function mistakesShown(choose, seed) {
  const attempt = simulatedAttempt(counters, { calm: seed % 2 === 0 }, seed);
  const random = createRandom(seed);
  attempt.start(GAME);
  for (let press = 0; press < 600; press++) {
    attempt.move(choose(attempt.state, random) ?? rules.hint(attempt.state));
    if (attempt.status !== 'playing') attempt.start(GAME);
  }
  const evidence = totalEvidence(attempt.runs.map((run) => run.evidence));
  return Object.keys(evidence).filter((mistake) => showsMistake(evidence[mistake]));
}
