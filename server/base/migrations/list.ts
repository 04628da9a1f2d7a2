import type { mongo } from 'mongoose';
import { dropIndex, markActivities, markForProjector } from './projector';
import { storeSharesAsText } from './shares';

/**
 * One step from a stored format to the next. It runs before indexes are built, and uses the driver, since
 * the models describe only the newest format. A crash may cut it short, so it must be safe to run again.
 * None may change a frozen study's protocol: its hash may be in a public registry.
 */
export interface Migration {
  does: string;
  run(db: mongo.Db): Promise<void>;
}

/** The first leads to format 1, the second to format 2, and so on. Add to the end, and never edit one. */
export const MIGRATIONS: readonly Migration[] = [
  // A database with no version already has the documents of format 1.
  { does: 'record the format', run: async () => {} },
  {
    does: 'let resting logs be packed',
    async run(db) {
      const played = { applied: { $gt: 0 }, expiresAt: { $exists: false }, packAt: { $exists: false } };
      await db
        .collection('attempts')
        .updateMany(played, { $set: { packAt: new Date(Date.now() + 30 * 60_000) } });
    },
  },
  // Nothing stored changes. An older server must stop: it cannot replay the newer events, and ignores a hold on grades.
  { does: 'admit kept runs, extra play and held grades', run: async () => {} },
  { does: 'hand all derived data to the projector', run: markForProjector },
  // Nothing stored changes. An older server must stop: it cannot replay or grade an attempt of a hosted game.
  { does: 'admit hosted games', run: async () => {} },
  // Nothing stored changes. An older server must stop: it cannot replay a corrected key, and sweeps pictures away.
  { does: 'admit pictures, formulas and corrected keys', run: async () => {} },
  { does: 'work out learners’ records from their logs', run: markActivities },
  // No document changes. An older server must stop: it would take each day of Practice for a lesson, and grade it.
  {
    does: 'admit Practice',
    async run(db) {
      for (const name of ['activity_1_game_1', 'course_1_learner_1'])
        await dropIndex(db.collection('attempts'), name);
    },
  },
  // Stored digests list skills by their place, and there are more now. An older server must stop: it cannot replay the
  // games' newer modes, and would take each lesson of a longer study for a study's whole.
  { does: 'admit the games’ newer modes, the collection and larger studies', run: markActivities },
  { does: 'store learners’ tallies as text', run: storeSharesAsText },
];
