import { z } from 'zod';
import { games } from '../../games';
import { anyHostedMove } from '../../games/hosted';
import type { AttemptView, BatchReply, Result, Signals } from '../attempt';
import { batchSchema } from '../batch';
import type { DailyResult } from '../daily';
import type { Leaderboard } from '../leaderboard';
import type { PageNews } from '../news';
import type { PracticeSheet } from '../participation';
import { previewSchema } from '../settings';
import { EDITORS, EVERYONE, HEAVY, NOT_READY, PLAYERS, ofType, type Routes } from './route';

/** A move must be one of the attempt’s own game. */
export const anyBatch = batchSchema(
  z.union([...Object.values(games).map((game) => game.moveSchema), anyHostedMove]),
);

const newsQuery = z.object({ races: z.literal('true').optional() });

function holdsAnswer(batch: unknown): boolean {
  const events = (batch as { events?: unknown } | undefined)?.events;
  return Array.isArray(events) && events.some((event) => event?.type === 'answer');
}

export const attemptRoutes = {
  'POST /attempts/:id/batches': {
    id: 'sendBatch',
    summary: 'Append a batch of events to the log. A repeat is harmless',
    roles: EVERYONE,
    priority: 'high',
    priorityOf: (body) => (holdsAnswer(body) ? 'high' : 'normal'),
    body: anyBatch,
    handlerChecksBody: true,
    reply: ofType<BatchReply>(),
    errors: [
      '404 NO_ATTEMPT',
      '409 BATCH_GAP',
      '409 OUT_OF_STEP',
      '422 LEVEL_REFUSED',
      '422 NO_CONDITION',
      '422 NO_HINTS',
      '422 NO_RUN',
      '422 POST_TEST_CLOSED',
      '422 SETTINGS_CHANGED',
      '422 TOO_MANY_MOVES',
      '422 TOO_MANY_RUNS',
      '422 TOO_MUCH_PRACTICE',
      '422 UNKNOWN_RECORD',
      '422 UNKNOWN_RULES',
      '422 UNREADABLE_ANSWER',
      '422 WRONG_ITEM',
      '422 WRONG_STEP',
      '422 REFUSED_MOVE',
    ],
  },
  'POST /attempts': {
    id: 'openAttempt',
    summary: 'Open the learner’s attempt, or begin it',
    roles: PLAYERS,
    reply: ofType<AttemptView>(),
    errors: [...NOT_READY, '409 CONSENT_FIRST', '409 PLAYTEST_ENDED', '409 GAME_REMOVED', '409 NOT_A_LESSON'],
  },
  'POST /previews': {
    id: 'openPreview',
    summary: 'Begin an attempt that counts for nothing',
    roles: [...EDITORS, 'guest'],
    body: previewSchema,
    reply: ofType<AttemptView>(),
    errors: ['404 NO_ACTIVITY', '404 NO_GAME', '409 GAME_REMOVED'],
  },
  'GET /attempts/:id': {
    id: 'getAttempt',
    summary: 'The caller’s own attempt',
    roles: EVERYONE,
    reply: ofType<AttemptView>(),
    errors: [...NOT_READY, '404 NO_ATTEMPT'],
  },
  'POST /attempts/:id/set-aside': {
    id: 'setBatchAside',
    summary: 'Keep a batch that followed a refused one, without counting it',
    roles: EVERYONE,
    body: anyBatch,
    handlerChecksBody: true,
    errors: ['404 NO_ATTEMPT'],
  },
  'POST /attempts/:id/settings': {
    id: 'takeNewSettings',
    summary: 'Take up the teacher’s newer settings',
    roles: PLAYERS,
    reply: ofType<AttemptView>(),
    errors: [...NOT_READY, '404 NO_ATTEMPT'],
  },
  'GET /attempts/:id/result': {
    id: 'getResult',
    summary: 'The grade, and the review of finished tests',
    roles: EVERYONE,
    reply: ofType<Result>(),
    errors: [...NOT_READY, '404 NO_ATTEMPT'],
  },
  'GET /attempts/:id/news': {
    id: 'pollNews',
    summary:
      'The signals, and with `races` the room that waits. If the version is `after`, the reply waits for a change',
    roles: PLAYERS,
    priority: 'low',
    heldOpen: true,
    query: newsQuery.extend({ after: z.string().max(200).optional() }),
    reply: ofType<PageNews>(),
    errors: ['404 NO_ATTEMPT'],
  },
  'GET /attempts/:id/news/events': {
    id: 'streamNews',
    summary:
      'The same news now, and after each change. With `races`, the learner is present while it is open',
    roles: PLAYERS,
    heldOpen: true,
    cost: HEAVY,
    query: newsQuery,
    reply: ofType<PageNews>(),
    media: ['text/event-stream'],
    errors: ['404 NO_ATTEMPT'],
  },
  'GET /attempts/:id/signals': {
    id: 'getSignals',
    summary: 'Whether the teacher has paused the class or called the post-test',
    roles: PLAYERS,
    priority: 'low',
    reply: ofType<Signals>(),
    errors: ['404 NO_ATTEMPT'],
  },
  'GET /attempts/:id/practice': {
    id: 'getPracticeSheet',
    summary: 'The questions of a study’s plain practice',
    roles: ['learner'],
    reply: ofType<PracticeSheet>(),
    errors: ['404 NO_ATTEMPT', '404 NO_PRACTICE'],
  },
  'GET /attempts/:id/daily': {
    id: 'getDailyResult',
    summary: 'How many classmates have solved the day’s shared puzzle',
    roles: EVERYONE,
    priority: 'low',
    reply: ofType<DailyResult>(),
    errors: ['404 NO_ATTEMPT', '404 NO_DAILY'],
  },
  'GET /leaderboard': {
    id: 'getLeaderboard',
    summary: 'The class’s ranking, under nicknames',
    roles: [...PLAYERS, 'teacher'],
    priority: 'low',
    reply: ofType<Leaderboard>(),
    errors: [...NOT_READY, '404 NO_LEADERBOARD'],
  },
} satisfies Routes;
