import { newLearner } from '../../learner';
import { replaceAt } from '../../lists';
import { isFitted, questionsIn, withMoreTime, type Game } from '../../rules';
import { blueprint } from './blueprint';
import { PLANETS } from './course';
import { asRun, factMap, factsMet } from './fact-map';
import { fittedDeal } from './fitted';
import { blueprintFor } from './hidden/blueprint';
import { KINDS } from './hidden/die';
import { itemAsked, itemsIn } from './item-list';
import { RACE, TUTORIAL, type GrandPrixLevel } from './levels';
import { live } from './live';
import { mistakes, mistakesIn } from './mistakes';
import { withOwnFuel, withoutWords } from './own-referee';
import { pace } from './pace';
import type { GrandPrixSettings } from './race';
import { readMove } from './reader';
import { refereeMove } from './referee';
import { grandprixRules } from './rules';
import type { GrandPrixMove, GrandPrixState } from './run';
import { moveSchema, settingsSchema } from './schemas';
import { settingsInWords } from './settings-words';
import { mistakenMove, randomMove } from './simulated';
import { MIN_ANSWERS } from './standing';
import { messages } from './test-messages';
import { dealsIn, rollMove } from './turns';
import { tutorialMove } from './tutorial';

export const grandprix: Game<GrandPrixSettings, GrandPrixLevel, GrandPrixState, GrandPrixMove> = {
  ...messages.en.about,
  wordsIn: (locale) => messages[locale].about,
  tagline: 'Roll the dice, multiply, and race round the planets.',
  ages: 'Ages 8 to 12',
  gradeRule: `The share of right answers in a race that the learner finished, or that a rival won once the learner had given ${MIN_ANSWERS} answers. In cups it is the mean of three races. The place never counts, and a hinted race is practice.`,
  mistakes,
  mistakesIn,
  rules: grandprixRules,
  pastRules: [],
  settingsSchema,
  settingsInWords,
  offered: { lesson: { mode: 'cups' }, practice: { mode: 'cups', kinds: [...KINDS] } },
  levelKeys: ['tables', 'kinds'],
  withSupports(settings, supports) {
    if (settings.turnSeconds === null || supports.includes('calm')) return { ...settings, turnSeconds: null };
    return supports.includes('moreTime')
      ? { ...settings, turnSeconds: withMoreTime(settings.turnSeconds) }
      : settings;
  },
  moveSchema,
  blueprint,
  blueprintFor,
  itemsIn,
  itemAsked,
  pace,
  showsOthers: ({ mode }) => mode !== 'bots' && mode !== 'tutorial',
  fittable: true,
  needsQuestions: ({ race }) => race?.settings.ownQuestions === true,
  withoutFreeText: withoutWords,
  chance(state, random, learner = newLearner(), bank) {
    const { mode, race, seat, missed } = state;
    if (!race || mode === 'live') return null;
    if (mode === 'tutorial') return tutorialMove(race);
    const move = withOwnFuel(race, bank, random, () => refereeMove(race, random, [missed]));
    // Other people would see a fitted roll, and so the learner's level. With them, all have the same dice.
    if (move?.type !== 'roll' || mode !== 'bots' || !isFitted(race.settings)) return move;
    const deals = dealsIn(move);
    return rollMove(move.round, replaceAt(deals, seat, fittedDeal(state, deals[seat]!, learner, random)));
  },
  live,
  randomMove,
  mistakenMove,
  simulation: { slips: 0.15, habit: 0.7, patience: 80 },
  moveReader: () => readMove,
  stages: {
    fact: 'planets',
    names: ({ mode }) =>
      mode === 'cups'
        ? ['Race 1', 'Race 2', 'Race 3']
        : [...PLANETS.slice(1, -1).map(({ name }) => name), 'Home'],
  },
  trouble: ({ answers = 0, right = 0 }) =>
    answers >= 8 && right * 2 < answers ? `${right} of ${answers} answers right in this race` : null,
  factMap: (totals, { operation }) => factMap(totals.map(asRun), operation),
  assignedLevelOf: ({ level, practice }) => (level === TUTORIAL && practice ? null : RACE),
  measures(runs, totals) {
    const tallied = totals ? [asRun(totals)] : runs;
    const cells = factsMet(tallied);
    const own = tallied
      .flatMap(({ facts, hints }) => (hints > 0 ? [] : questionsIn(facts)))
      .map(({ answers, wrong }) => ({ answers, right: answers - wrong }));
    const sum = (field: 'answers' | 'right'): number =>
      [...cells, ...own].reduce((so, cell) => so + cell[field], 0);
    const fluent = cells.filter((cell) => cell.mastery === 'fluent');
    return [
      { label: 'Right answers', count: sum('right'), of: sum('answers') },
      { label: 'Facts that are quick and right, of those met', count: fluent.length, of: cells.length },
    ];
  },
};
