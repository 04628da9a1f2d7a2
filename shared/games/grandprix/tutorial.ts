import type { Locale } from '../../locale';
import type { Roll } from './dice';
import { ALL_TABLES } from './facts';
import { choicesFor, targetOf } from './flight';
import { messages } from './messages';
import { isOver, phaseOf, rightAnswer, type GrandPrixSettings, type Race, type RaceSetup } from './race';
import type { RefereeMove } from './turns';

const [LEARNER, RIVAL] = [0, 1];
const RIVAL_PARKS_AT = 6;

/** One leg, to Jupiter, with plain dice and no timer. */
export function tutorialSetup({ operation }: GrandPrixSettings): RaceSetup {
  return {
    settings: {
      course: 'short',
      dice: 'twelve',
      tables: ALL_TABLES,
      operation,
      favourMissed: false,
      backLimit: 'last-planet',
      turnSeconds: null,
    },
    pilots: ['person', 'easy'],
    goal: 1,
  };
}

/** Three lessons, each repeated until it is answered rightly: fly, bump, land exactly. */
function lessonRoll(race: Race): Roll {
  const { right, space } = race.ships[LEARNER]!;
  if (right === 0) return [[2], [3]];
  const toRival = race.ships[RIVAL]!.space - space;
  return [[2], [right === 1 && toRival > 0 ? toRival : Math.abs(targetOf(race, LEARNER).gap)]];
}

/** Stands in for the referee. The rival flies once and then rolls doubles, to show a move of 0. */
export function tutorialMove(race: Race): RefereeMove | null {
  if (isOver(race)) return null;
  const { round } = race;
  const spaces = round === 1 ? RIVAL_PARKS_AT : 0;
  if (phaseOf(race, RIVAL) === 'roll') {
    return { type: 'roll', round, rolls: [lessonRoll(race), [[spaces || 2], [2]]] };
  }
  if (phaseOf(race, RIVAL) !== 'answer') return null;
  return { type: 'bot', seat: RIVAL, round, value: rightAnswer(race, RIVAL), plan: { spaces, bumpBy: 2 } };
}

/** What the guide says now, or null between rounds. */
export function tutorialWords(race: Race, locale: Locale = 'en'): string | null {
  const words = messages[locale].tutorial;
  const phase = phaseOf(race, LEARNER);
  if (phase === 'done') return words.done;
  if (phase === 'answer') {
    const task = words.task(race.settings.operation);
    if (race.lastRound[LEARNER]?.answer.right === false) return `${words.wrong} ${task}`;
    return race.round === 1 ? `${words.begin} ${task}` : task;
  }
  if (phase !== 'choose') return null;
  const choices = choicesFor(race, LEARNER);
  const landing = choices.find((choice) => choice.reaches !== null);
  if (landing) return words.land(landing.spaces);
  const bump = choices.find((choice) => choice.rivals.length > 0);
  return bump ? words.bump(bump.spaces) : words.fly;
}
