import { NEWS_KEEP_ALIVE_MS, type PageNews } from '../../../shared/api';
import { pollNews, streamNews, type Feed } from '../../base/http';
import { signalsFeed } from '../../core/lessons';
import { invitationFeed } from '../../features/races';
import { endOfSession, type CallWithId, type Handlers } from '../guard';

async function pageFeed({ session, id, response }: CallWithId, races: boolean): Promise<Feed<PageNews>> {
  const [lesson, invitation] = await Promise.all([
    signalsFeed(session, id),
    races ? invitationFeed(session, endOfSession(response)) : null,
  ]);
  return {
    now() {
      const [signals, room] = [lesson.now(), invitation?.now()];
      return { version: [...Object.values(signals), room].join('.'), signals, room };
    },
    follow(onChange) {
      const stops = [lesson.follow(onChange), invitation?.follow(onChange)];
      return () => stops.forEach((stop) => stop?.());
    },
  };
}

export const newsHandlers = {
  'GET /attempts/:id/news': async (call) =>
    pollNews(call.response, await pageFeed(call, call.query.races === 'true'), call.query.after),
  async 'GET /attempts/:id/news/events'(call) {
    const feed = await pageFeed(call, call.query.races === 'true');
    streamNews(call.response, feed, NEWS_KEEP_ALIVE_MS, endOfSession(call.response));
  },
  'GET /attempts/:id/signals': async ({ session, id }) => (await signalsFeed(session, id)).now(),
} satisfies Handlers;
