import { games } from '../../shared/games';
import { parseLinkParameters } from '../activities/link-parameters';
import { Activities, type Activity } from '../activities/model';

const spellings = (name: string): string[] => [
  name,
  name.toUpperCase(),
  name[0]!.toUpperCase() + name.slice(1),
];

/** A link made by hand, with at most a game's name, has the same `origin` in courses that share nothing else. */
const COMMON_ORIGINS = new Set(
  [undefined, ...Object.keys(games).flatMap(spellings)].map((game) => parseLinkParameters({ game }).origin),
);

/** The ids of the activity's copies, and of what it was copied from. */
export async function relativesOf({ _id, platform, course, title, origin }: Activity): Promise<string[]> {
  if (COMMON_ORIGINS.has(origin)) return [];
  return Activities.distinct('_id', { platform, origin, _id: { $ne: _id }, $or: [{ course }, { title }] });
}
