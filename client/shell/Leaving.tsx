import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Signals } from '../../shared/api';
import { classPlayMs, stepOf, takesTests, type LeaveReason, type Progress } from '../../shared/attempt';
import { Confirm, Dialog } from '../ui/Dialog';
import { counted } from '../ui/format';
import { lessonClock } from './stopwatch';

const MINUTE_MS = 60_000;
/** How long "Keep playing" puts off the next offer of the post-test. */
const SNOOZE_MS = 5 * MINUTE_MS;

interface LeavingOptions {
  progress: Progress;
  postCall: Signals['postCall'];
  /** Every assigned level is done. */
  finished: boolean;
  /** The time in the runs so far, which is all that outlasts a reload. */
  activeMs: number;
  onLeave(why: LeaveReason): void;
}

interface Leaving {
  label: string;
  leave(): void;
  dialog: VNode | null;
}

function Message(props: { title: string; words: string; button: string; onPress(): void }): VNode {
  return (
    <Dialog title={props.title} speech={props.words} onClose={props.onPress}>
      <p>{props.words}</p>
      <button class="button primary" autofocus onClick={props.onPress}>
        {props.button}
      </button>
    </Dialog>
  );
}

/** The whole minutes of play that are left. They pass whether or not the learner moves, so nobody is stuck. */
function useMinutesLeft(playedMs: () => number, limitMs: number): number {
  const read = (): number => Math.max(0, Math.ceil((limitMs - playedMs()) / MINUTE_MS));
  const [, setMinutes] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setMinutes(read()), 1000);
    return () => clearInterval(timer);
  }, [limitMs]);
  return read();
}

/** The ways out of the game: by choice, by the clock and on the teacher's word. None needs a level won. */
export function useLeaving({ progress, postCall, finished, activeMs, onLeave }: LeavingOptions): Leaving {
  const [asked, setAsked] = useState(false);
  const [snoozedToMs, setSnoozedToMs] = useState(0);
  const playedMs = useMemo(() => lessonClock.start(activeMs), []);
  const done = stepOf(progress) === 'done';
  const toTest = !done && takesTests(progress);
  const { postOpens } = progress.settings.lesson;
  const limitMs = classPlayMs(progress) + progress.exceptions.extraMinutes * MINUTE_MS;
  const minutesLeft = useMinutesLeft(playedMs, Math.max(limitMs, snoozedToMs));
  const open = !toTest || postOpens === 'levels' || postCall !== 'none';
  const timeUp = toTest && minutesLeft === 0 && (open || postOpens === 'minutes');
  const label = done ? 'See my result' : toTest ? 'On to the last quiz' : 'Finish';

  const called = toTest && postCall === 'now';
  useEffect(() => void (called && onLeave('teacher')), [called]);

  function dialog(): VNode | null {
    const close = (): void => setAsked(false);
    if (timeUp && postOpens === 'minutes') {
      const words = 'Well played! You can come back to the game at the end.';
      return (
        <Message
          title="Time for the last quiz"
          words={words}
          button={label}
          onPress={() => onLeave('time')}
        />
      );
    }
    if (timeUp) {
      const answer = (yes: boolean): void => (yes ? onLeave('time') : setSnoozedToMs(playedMs() + SNOOZE_MS));
      return (
        <Confirm
          key="time"
          title="Time for the last quiz"
          yes={label}
          no="Five more minutes"
          onAnswer={answer}
        >
          The lesson is nearly over. You can come back to the game at the end.
        </Confirm>
      );
    }
    if (!asked) return null;
    if (!open) {
      const when =
        postOpens === 'teacher' ? 'when your teacher says so' : `in ${counted(minutesLeft, 'minute')}`;
      const words = `It opens ${when}. You do not have to finish the game to get there.`;
      return (
        <Message title="The last quiz is not open yet" words={words} button="Keep playing" onPress={close} />
      );
    }
    return (
      <Confirm
        title="Stop playing for now?"
        yes={label}
        no="Keep playing"
        onAnswer={(yes) => (yes ? onLeave('stopped') : close())}
      >
        You have not finished the game yet. You can come back to it at the end.
      </Confirm>
    );
  }

  const leave = (): void => (open && (finished || done) ? onLeave('finished') : setAsked(true));
  return { label, leave, dialog: dialog() };
}
