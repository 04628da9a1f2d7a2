import type { DailyResult } from '../../../shared/api';
import { newestDay } from '../../../shared/attempt';
import { SOLVED_DAY } from '../../../shared/rules';
import { formatVisitId } from '../../../shared/term';
import { ApiError } from '../../base/http';
import { Attempts, type Attempt } from '../../core/attempts';
import { Members } from '../../core/courses';
import { projector } from '../../core/projector';

/** Counts from the journeys that the projector has stored, in lessons and Practice alike. It reads no move and no name. */
export async function dailyResultOf(attempt: Attempt): Promise<DailyResult> {
  const { platform, course, learner, game, progress } = attempt;
  const day = newestDay(progress)?.day;
  if (day === undefined) throw new ApiError(404, 'NO_DAILY', 'This activity has no daily puzzle.');

  await projector.finishLearner(attempt);
  const students = await Members.distinct('learner', { course, enrolled: true, tester: false });
  const inClass = { platform, course, learner: { $in: [learner, ...students] }, activity: { $ne: null } };
  const solved = { [`earlier.journey.best.${SOLVED_DAY}`]: day };
  const terms = await Attempts.distinct('_id', { ...inClass, kind: 'term' });
  const found = await Promise.all([
    Attempts.distinct('learner', { ...inClass, kind: null, game, ...solved }),
    Attempts.distinct('learner', {
      _id: { $in: terms.map((term) => formatVisitId(term, day, game)) },
      ...solved,
    }),
  ]);
  const solvers = new Set(found.flat());
  const you = solvers.delete(learner);
  return { day, classmates: solvers.size, you };
}
