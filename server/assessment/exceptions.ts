import { randomInt } from 'node:crypto';
import { exceptionsSchema, type ExceptionsReply } from '../../shared/api';
import { FORM_NAMES, redrawForm, type FormName } from '../../shared/assessment';
import { canReopen, isOver, nextRetakeName, type Exceptions } from '../../shared/attempt';
import { games } from '../../shared/games';
import type { ReadyActivity } from '../activities/model';
import { appendServerEvents, catchUp, tryAppend } from '../attempts/log';
import { Attempts, formsOf, type Attempt } from '../attempts/model';
import { ApiError } from '../http/errors';

const MAX_RETAKES = 10;

export async function attemptIn({ _id: activity, settings }: ReadyActivity, _id: string): Promise<Attempt> {
  const attempt = await Attempts.findOne({ _id, activity, game: settings.game }).lean();
  if (!attempt) throw new ApiError(404, 'NO_ATTEMPT', 'This activity has no such attempt.');
  return catchUp(attempt);
}

export function exceptionsOf({ progress }: Attempt, { settings }: ReadyActivity): ExceptionsReply {
  const stateOf = (form: FormName): ExceptionsReply['tests'][number]['state'] => {
    if (!isOver(progress, { answers: progress.answers[form] })) return 'unfinished';
    const open = progress.retakes.some((retake) => retake.form === form && !isOver(progress, retake));
    return open ? 'reopened' : 'finished';
  };
  const tests = settings.tests ? FORM_NAMES.map((form) => ({ form, state: stateOf(form) })) : [];
  return { settings, exceptions: progress.exceptions, tests };
}

/** Other levels count for the grade at once. Play takes them up when the page has sent all its moves. */
export function changeExceptions(attempt: Attempt, body: unknown): Promise<Attempt> {
  const { options, extraMinutes, excused } = exceptionsSchema.parse(body);
  const { settingsSchema } = games[attempt.game];
  const changes: Partial<Exceptions> = {
    ...(options !== undefined && { options: options === null ? null : settingsSchema.parse(options) }),
    ...(extraMinutes !== undefined && { extraMinutes }),
    ...(excused !== undefined && excused !== Boolean(attempt.progress.exceptions.excused) && { excused }),
  };
  return appendServerEvents(attempt, () =>
    Object.keys(changes).length > 0 ? [{ type: 'exceptions', changes }] : [],
  );
}

/** The learner may have seen the review, so the test gets new questions. They are stored before the event. */
export async function reopenTest(loaded: Attempt, form: FormName): Promise<Attempt> {
  for (;;) {
    const attempt = await catchUp(loaded);
    const { _id, game, progress } = attempt;
    if (!canReopen(progress, form)) {
      const reason = 'Only a finished test can be reopened, and not for a learner who is excused.';
      throw new ApiError(409, 'CANNOT_REOPEN', reason);
    }
    if (progress.retakes.length >= MAX_RETAKES) {
      throw new ApiError(409, 'CANNOT_REOPEN', `A learner’s tests can be reopened ${MAX_RETAKES} times.`);
    }
    const forms = await formsOf(attempt);
    const items = redrawForm(
      games[game].blueprint,
      randomInt(2 ** 32),
      forms[form],
      Object.values(forms).flat(),
      attempt.opening.locale,
    );
    const path = `forms.${nextRetakeName(progress, form)}`;
    await Attempts.updateOne({ _id, [path]: { $exists: false } }, { [path]: items });
    const stored = await tryAppend(attempt, null, [{ type: 'reopen', form }]);
    if (stored) return stored.attempt;
  }
}
