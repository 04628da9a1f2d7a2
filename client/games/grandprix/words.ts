import { MIN_ANSWERS, type GrandPrixSettings, type Operation } from '../../../shared/games/grandprix';

export const SIGNS: Record<Operation, string> = { product: '×', sum: '+' };
export const BACK_LIMITS = { start: 'the start', 'last-planet': 'your last planet' };
export const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

export const GOAL =
  'Race from Ceres to Jupiter, Saturn, Uranus, Neptune and Pluto, and back to Ceres. The first ship home wins.';

export const MARKS = `Your marks come from right answers, never from your place. A race counts once you are home, or once a rival is home and you have given ${MIN_ANSWERS} answers.`;

/** The rules of a turn, for the help and for the printed page. */
export function ruleLines({
  dice,
  operation,
  backLimit,
}: GrandPrixSettings): [title: string, words: string][] {
  const verb = operation === 'product' ? 'Multiply' : 'Add';

  return [
    [
      'Roll',
      dice === 'twelve' ? `${verb} the two dice.` : `Add up each pair of dice. ${verb} the two totals.`,
    ],
    ['Right?', 'Fly towards your next planet by either number, or by their difference.'],
    ['Wrong?', `Go back by the higher number, but never behind ${BACK_LIMITS[backLimit]}.`],
    ['Land', 'Stop exactly on each planet. If you fly past it, turn round and come back.'],
    ['Bump', 'Land on a rival to send it back by one of your numbers. Ships on a planet are safe.'],
  ];
}
