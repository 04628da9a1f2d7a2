import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  answerTo,
  choicesFor,
  describeShip,
  formatFact,
  mayStop,
  phaseOf,
  rolledFact,
  seatsToAct,
  timeoutMoves,
  type Plan,
  type PlayerMove,
  type Race,
} from '../../../shared/games/grandprix';
import { Heading } from '../../ui/Heading';
import { Icon } from '../../ui/Icon';
import { Speak } from '../../ui/Speak';
import { Board } from './Board';
import './grandprix.css';
import { Help } from './Help';
import { Choices } from './race/Choices';
import { Correction } from './race/Correction';
import { Idle } from './race/Idle';
import { Landings, Trail } from './race/Landings';
import { useUnreadMiss } from './race/misses';
import {
  handoverWords,
  recapFor,
  roundReport,
  setbackWords,
  waitingWords,
  winnerWords,
} from './race/narration';
import { bumpDieOptions, flightOptions } from './race/options';
import { Question } from './race/Question';
import { Standings } from './race/Standings';
import { StopButton } from './race/StopButton';
import { Sum } from './race/Sum';
import { Tool } from './race/Tool';
import { TurnTimer } from './race/TurnTimer';
import { useFlying } from './race/useFlying';
import { Rocket } from './Rocket';
import { playRight } from './sounds';

export interface RaceScreenProps {
  race: Race;
  /** The seats that this device plays, in order. The first is the learner's. */
  seats: readonly number[];
  /** One for each seat. "You" reads well for the learner's. */
  names: readonly string[];
  onMove(move: PlayerMove): void;
  offline: boolean;
  /** Shown and spoken in place of the last round's recap: a hint, a lesson or a message. */
  guide?: string | null;
  /** A word beside the player's name, such as "Practice". */
  badge?: string;
  onHint?(): void;
  onLeave?(): void;
  /** "Menu", unless given. */
  leaveLabel?: string;
  /**
   * For a race with a referee elsewhere: when the turn ends, by this device's `Date.now()`, or null for no
   * limit. If it is left out, the screen runs the settings' turn timer and makes the timeout's move itself.
   */
  deadline?: number | null;
  /** Shown once every one of `seats` is done and the ships have landed. See `RaceResult`. */
  ending: ComponentChildren;
}

/** Under a referee's clock a correction makes way for the next roll, after at most this share of the turn. */
const CORRECTION_SHARE = 0.3;

/** A race in play, however it is refereed. It fills its parent. Give it a new `key` for each race. */
export function RaceScreen(props: RaceScreenProps): VNode {
  const { race, seats, names, onMove, offline, guide, deadline } = props;
  const { round, settings } = race;
  const { operation, course, turnSeconds } = settings;
  const [helping, setHelping] = useState(false);
  const [miss, readMiss] = useUnreadMiss(race, seats);
  const flying = useFlying(race, seats, Boolean(deadline));

  const toAct = seatsToAct(race).find((one) => seats.includes(one) && !race.ships[one]!.away);
  const racing = seats.find((one) => phaseOf(race, one) !== 'done');
  const seat = miss?.seat ?? toAct ?? racing ?? seats[0]!;
  const idle = racing === undefined ? 'done' : 'wait';
  const stage = miss ? 'miss' : flying ? 'flying' : toAct === undefined ? idle : phaseOf(race, toAct);
  const { turn, space } = race.ships[seat]!;

  // What the player is pointing at, and the flight whose bump they are choosing, last for one turn.
  const turnKey = `${round} ${seat}`;
  const [picking, setPicking] = useState({
    turnKey,
    pointedAt: null as number | null,
    bumpAfter: null as number | null,
  });
  const { pointedAt, bumpAfter } =
    picking.turnKey === turnKey ? picking : { pointedAt: null, bumpAfter: null };
  const onPoint = (index: number | null): void => setPicking({ turnKey, pointedAt: index, bumpAfter });
  const askBump = (spaces: number | null): void =>
    setPicking({ turnKey, pointedAt: null, bumpAfter: spaces });
  const choiceOf = (spaces?: number | null) =>
    choicesFor(race, seat).find((choice) => choice.spaces === spaces);
  const bumping = stage === 'choose' ? choiceOf(bumpAfter) : undefined;
  const choosing = {
    race,
    seat,
    names,
    onPlan: (plan: Plan) => onMove({ type: 'choose', seat, round, ...plan }),
  };
  const options =
    stage !== 'choose'
      ? []
      : bumping
        ? bumpDieOptions(choosing, bumping)
        : flightOptions(choosing, ({ spaces }) => askBump(spaces));
  const planned = choiceOf(turn?.plan?.spaces) ?? bumping;
  const trail = options[pointedAt ?? -1] ?? (planned && { from: space, to: planned.to });

  useEffect(() => void (stage === 'choose' && playRight()), [stage, turnKey]);
  useEffect(() => {
    if (!miss || !deadline || toAct === undefined) return;
    const timer = setTimeout(readMiss, (deadline - Date.now()) * CORRECTION_SHARE);
    return () => clearTimeout(timer);
  }, [miss?.order, toAct, Boolean(deadline)]);

  function cockpit(): VNode {
    if (miss) return <Correction key={miss.order} miss={miss} operation={operation} onRead={readMiss} />;
    if (stage === 'answer') {
      const onAnswer = (value: number | null, elapsedMs: number): void =>
        onMove({ type: 'answer', seat, round, value, elapsedMs });
      return <Question key={turnKey} roll={turn!.roll} operation={operation} onAnswer={onAnswer} />;
    }
    if (stage === 'wait')
      return <Idle seat={seat} shows="dice" words={waitingWords(race, seat, names, offline)} />;
    if (stage !== 'choose') return <Idle seat={seat} shows="ship" words="" />;
    const fact = rolledFact(race, seat)!;
    const right = answerTo(operation, fact);
    return (
      <div class="gp-choosing">
        <Sum roll={turn!.roll} operation={operation}>
          <b class="gp-answer right">
            {right} <Icon name="check" />
          </b>
        </Sum>
        <Choices
          key={`${turnKey} ${bumpAfter}`}
          title={
            bumping
              ? 'Pick a die for the bump'
              : `Right! ${formatFact(operation, fact)} = ${right}. Pick a move`
          }
          options={options}
          pointedAt={pointedAt}
          onPoint={onPoint}
          onBack={bumping && (() => askBump(null))}
        />
      </div>
    );
  }

  function usualWords(): string {
    if (bumping) return 'Bump! Which die sends your rival back?';
    if (stage === 'choose') return 'Right! Pick a move. The pins show where each one lands.';
    if (miss) return setbackWords(race, miss.fact);
    if (stage === 'answer' && seats.length > 1) return handoverWords(race, seats, seat, names);
    if (stage === 'answer' && mayStop(race, seat))
      return `${recapFor(race, seat, names)} ${winnerWords(race, names)}`;
    return recapFor(race, seat, names);
  }
  const words = bumping || miss ? usualWords() : (guide ?? usualWords());
  const inTurn = stage === 'answer' || stage === 'choose';
  const timed =
    turnSeconds !== null && (deadline === undefined ? inTurn : deadline !== null && stage !== 'done');
  const timeUp = (): void =>
    timeoutMoves(race)
      .filter((move) => move.seat === seat)
      .forEach(onMove);

  return (
    <div class="grandprix">
      <div class="gp-race" data-stage={stage} data-round={round}>
        <Heading hidden>Sol Grand Prix: the race</Heading>
        <Standings race={race} names={names} focus={seat} />
        <div class="gp-tools">
          {props.onLeave && <Tool icon="back" label={props.leaveLabel ?? 'Menu'} onClick={props.onLeave} />}
          {props.onHint && inTurn && <Tool icon="hint" label="Hint" onClick={props.onHint} />}
          {mayStop(race, seat) && (
            <StopButton
              race={race}
              seat={seat}
              graded={seat === seats[0]}
              onStop={() => onMove({ type: 'stop', seat })}
            />
          )}
          <Tool icon="help" label="Help" onClick={() => setHelping(true)} />
        </div>
        <div class="gp-view">
          <Board
            race={race}
            names={names}
            focus={seat}
            inSight={options.map(({ to }) => to)}
            under={trail && <Trail course={course} from={trail.from} to={trail.to} />}
            over={<Landings course={course} options={options} pointedAt={pointedAt} onPoint={onPoint} />}
          />
        </div>
        <div class="gp-guide" data-special={Boolean(guide)}>
          <p role={guide || seats.length > 1 ? 'status' : undefined}>{words}</p>
          <Speak
            text={
              stage === 'answer'
                ? `${words} What is ${formatFact(operation, rolledFact(race, seat)!)}?`
                : words
            }
          />
        </div>
        <p class="visually-hidden" role="status">
          {round > 1 && roundReport(race, seats[0]!, names)}
        </p>
        <section class="gp-cockpit" aria-label="Your turn">
          <header>
            <Rocket seat={seat} />
            <p>
              <strong>{names[seat]}</strong> {props.badge && <mark>{props.badge}</mark>}
              <span>{describeShip(race, seat)}</span>
            </p>
            {timed && (
              <TurnTimer
                key={turnKey}
                seconds={turnSeconds}
                deadline={deadline}
                onTimeUp={deadline === undefined ? timeUp : undefined}
              />
            )}
          </header>
          {cockpit()}
        </section>
      </div>
      {helping && <Help settings={settings} onClose={() => setHelping(false)} />}
      {stage === 'done' && props.ending}
    </div>
  );
}
