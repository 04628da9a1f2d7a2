import { isRefusal, refuse, type Refusal, type RoomMove } from '../../rules';
import { diceOf, isPossibleDeal, type Ask, type Dealt } from './asks';
import { distancesOf, type Roll } from './dice';
import { isSameFact } from './facts';
import { flyRoundIfReady } from './flight';
import { ownAskOf, playOwnFuel, sendAnswer, type OwnFuelMove } from './own-fuel';
import { isFlownByBot, isOver, mayStop, phaseOf, rightAnswer, withShip, type Plan, type Race } from './race';

/** `round` ties a move to one roll, so that a late or repeated move never lands on the next. */
interface InRound {
  seat: number;
  round: number;
}

/** `timedOut`: the turn timer made the move, not the person. */
type OwnMove = InRound & { timedOut?: true };

/** `elapsedMs` runs from when the dice were shown. A null `value` counts as a wrong answer. A teacher's question is answered with `text` instead. */
export type AnswerMove = OwnMove & { type: 'answer'; value: number | null; text?: string; elapsedMs: number };
export type ChooseMove = OwnMove & Plan & { type: 'choose' };

/** All that a browser may send. */
export type PlayerMove = AnswerMove | ChooseMove | { type: 'stop'; seat: number };

/** A bot's whole turn. Where the person answered before leaving, that answer stands and `value` is unused. */
export type BotMove = InRound & { type: 'bot'; value: number; plan: Plan };

export interface RollMove {
  type: 'roll';
  round: number;
  /** One for each seat, and null for a ship that is out of the race. */
  rolls: (Roll | null)[];
  /** One for each seat, if any is asked something other than the operation on both dice. */
  asks?: (Ask | null)[];
}

export type RefereeMove = RollMove | BotMove | OwnFuelMove | RoomMove;

export type RaceMove = PlayerMove | RefereeMove;

const MISSED_KEPT = 6;

export const NOT_YOUR_SEAT = refuse('not-your-seat', 'That is not your ship.');
export const OUT_OF_TURN = refuse('out-of-turn', 'It is not your turn yet.');

/** The roll that deals these to the seats. */
export function rollMove(round: number, deals: readonly (Dealt | null)[]): RollMove {
  const asks = deals.map((dealt) => dealt?.ask ?? null);
  return {
    type: 'roll',
    round,
    rolls: deals.map((dealt) => dealt?.roll ?? null),
    ...(asks.some(Boolean) && { asks }),
  };
}

export function dealsIn({ rolls, asks }: RollMove): (Dealt | null)[] {
  return rolls.map((rolled, seat) => rolled && { roll: rolled, ...(asks?.[seat] && { ask: asks[seat] }) });
}

function roll(race: Race, move: RollMove): Race | Refusal {
  const deals = dealsIn(move);
  if (move.round !== race.round || race.ships.some((ship) => ship.turn)) {
    return refuse('rolled', 'The dice for that round are already rolled.');
  }
  const fits = race.ships.every(({ status }, seat) => {
    const dealt = deals[seat];
    return status === 'racing' ? dealt && isPossibleDeal(race.settings, dealt) : !dealt;
  });
  if (!fits) return refuse('bad-roll', 'These dice cannot give that roll.');
  const ships = race.ships.map((ship, seat) => {
    const dealt = deals[seat];
    return dealt ? { ...ship, turn: { ...dealt, answer: null, plan: null } } : ship;
  });
  return { ...race, ships };
}

function answer(race: Race, seat: number, value: number | null): Race | Refusal {
  if (phaseOf(race, seat) !== 'answer') return refuse('answered', 'Each roll takes one answer.');
  const ship = race.ships[seat]!;
  const right = value === rightAnswer(race, seat);
  const byBot = isFlownByBot(ship);
  const turn = { ...ship.turn!, answer: { value, right, byBot } };
  if (byBot) return withShip(race, seat, { turn, botAnswers: ship.botAnswers + 1 });

  const fact = diceOf(turn);
  // Dice can lean towards a times fact, however it is asked, but not towards a bond or a fraction.
  const isFact = !turn.ask || ['divide', 'missing-factor'].includes(turn.ask.kind);
  const others = ship.missed.filter((missed) => !isSameFact(missed, fact));
  return withShip(race, seat, {
    turn,
    answers: ship.answers + 1,
    right: ship.right + Number(right),
    missed: !isFact ? ship.missed : right ? others : [...others, fact].slice(-MISSED_KEPT),
  });
}

function choose(race: Race, seat: number, { spaces, bumpBy }: Plan): Race | Refusal {
  const phase = phaseOf(race, seat);
  if (phase === 'answer') return refuse('answer-first', 'Give the answer first. Then you can fly.');
  if (phase !== 'choose') return refuse('chosen', 'Your move for this roll is already settled.');
  const turn = race.ships[seat]!.turn!;
  const fact = diceOf(turn);
  if (!distancesOf(fact).includes(spaces)) {
    return refuse('not-on-dice', `These dice let you fly ${distancesOf(fact).join(' or ')}, not ${spaces}.`);
  }
  if (!fact.includes(bumpBy)) {
    return refuse('not-on-dice', `A bump is by one of your dice, and neither shows ${bumpBy}.`);
  }
  return withShip(race, seat, { turn: { ...turn, plan: { spaces, bumpBy } } });
}

function botTurn(race: Race, { seat, value, plan }: BotMove): Race | Refusal {
  const answered = phaseOf(race, seat) === 'choose' ? race : answer(race, seat, value);
  return isRefusal(answered) || phaseOf(answered, seat) === 'wait' ? answered : choose(answered, seat, plan);
}

function takeTurn(race: Race, move: PlayerMove | BotMove): Race | Refusal {
  const { seat } = move;
  const ship = race.ships[seat];
  if (!ship || isFlownByBot(ship) !== (move.type === 'bot')) return NOT_YOUR_SEAT;
  const phase = phaseOf(race, seat);
  if (phase === 'done') return refuse('over', 'Your race is over.');
  if (move.type === 'stop') {
    return mayStop(race, seat)
      ? withShip(race, seat, { status: 'stopped', turn: null })
      : refuse('no-winner', 'Nobody has won yet. Keep racing!');
  }
  if (move.round < race.round) return refuse('old-roll', 'That roll has been played.');
  if (move.round > race.round || phase === 'roll') return OUT_OF_TURN;
  if (move.type === 'bot') return botTurn(race, move);
  const noted = move.timedOut ? withShip(race, seat, { turn: { ...ship.turn!, timedOut: true } }) : race;
  if (move.type === 'answer' && phase === 'answer' && ownAskOf(ship.turn))
    return sendAnswer(noted, seat, move.text ?? null);
  return move.type === 'answer' ? answer(noted, seat, move.value) : choose(noted, seat, move);
}

/** The one step of every race. It trusts `move.seat`: a move from a browser goes through `playAs`. */
export function playRace(race: Race, move: RaceMove): Race | Refusal {
  if (isOver(race)) return refuse('over', 'This race is over.');
  switch (move.type) {
    case 'roll':
      return roll(race, move);
    case 'close':
      return { ...race, closed: true };
    case 'away':
    case 'back':
      return race.ships[move.seat]?.pilot === 'person'
        ? withShip(race, move.seat, { away: move.type === 'away' })
        : refuse('no-person', 'No person has that seat.');
    default: {
      const next =
        move.type === 'ask' || move.type === 'verdict' ? playOwnFuel(race, move) : takeTurn(race, move);
      return isRefusal(next) ? next : flyRoundIfReady(next);
    }
  }
}

/** Plays a move from the browser of the person who holds `seat`. */
export function playAs(race: Race, seat: number, move: PlayerMove): Race | Refusal {
  return move.seat === seat ? playRace(race, move) : NOT_YOUR_SEAT;
}
