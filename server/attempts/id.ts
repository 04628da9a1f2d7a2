import type { ReadyActivity } from '../activities/model';
import { idOf } from '../database/ids';

/** A learner has one attempt for each game that the activity has been set to. */
export const attemptId = ({ _id, settings }: ReadyActivity, learner: string): string =>
  idOf('attempt', _id, learner, settings.game);
