import { MAX_SEATS, MIN_SEATS, type DiceKind, type Fact } from '../../../../../shared/games/grandprix';

export const en = {
  start: 'Start and finish',
  title: 'Sol Grand Prix: how to play',
  youNeed: 'You need',
  needs: (dice: DiceKind): string =>
    `${MIN_SEATS} to ${MAX_SEATS} players, a ship each, and ${dice === 'twelve' ? 'two twelve-sided dice' : 'four six-sided dice, in two pairs'}. Start on Ceres and take turns, ship 1 first.`,
  tables: (tables: readonly number[]): string =>
    `Roll the first number again until it is one of these: ${tables.join(', ')}.`,
  forExample: 'Example.',
  example: ([high, low]: Fact, sum: string): string =>
    `You roll ${high} and ${low}, and say “${sum}”. You may fly ${high}, ${low} or ${high - low} spaces. With a double, the difference is 0 and you may stay put.`,
  details:
    'A planet counts as one space. Only a right answer lands on it, and once reached it stays reached. A ship that is sent back bumps nobody. The grey spaces are for ships that overshoot Ceres on the way home.',
  tips: 'Ways to work it out',
  ships: 'Ships to cut out',
  answers: 'For the player who checks',
  after: 'After the board game',
  scale: 'The four giant planets are drawn to one scale; Ceres and Pluto are far smaller than shown.',
};
