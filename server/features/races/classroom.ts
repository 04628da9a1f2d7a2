import type { ClassRaces } from '../../../shared/api';
import { MAX_SEATS, MIN_SEATS } from '../../../shared/rules';
import { findAll } from '../../base/database';
import { ApiError } from '../../base/http';
import { Members, memberId, namesAmong } from '../../core/courses';
import { liveRulesOf } from './game';
import { COUNTDOWN_MS } from './limits';
import { Rooms, type Room } from './model';
import { presentLearners } from './presence';
import { recordRuns } from './record';
import { closeRoom } from './referee';
import { freeShipNames, playingAttempts, seatFor, shuffled, type Venue } from './seats';
import { changeRoom, insertRoom } from './store';
import { raceSeenBy, shipNames } from './view';

/** How long the overview keeps the result of a race. */
const RESULT_SHOWN_MS = 10 * 60_000;

/** Groups as even as can be and at most `size`, but for a three in place of one person alone, if there are `seats`. */
export function splitEvenly<T>(people: readonly T[], size: number, seats = MAX_SEATS): T[][] {
  const most = Math.max(1, Math.floor(people.length / MIN_SEATS));
  const length = Math.max(Math.min(Math.ceil(people.length / size), most), Math.ceil(people.length / seats));
  return Array.from({ length }, (_, group) => people.filter((_person, i) => i % length === group));
}

const openRooms = ({ activity }: Venue): Promise<Room[]> =>
  Rooms.find({ activity, holds: { $exists: true } }).lean();

/** A lobby that learners made gives way to the teacher's grouping. */
const isOwnLobby = ({ race, startsAt }: Room): boolean => race === null && startsAt === null;

async function freeLearners({ activity }: Venue, open: Room[]): Promise<string[]> {
  const racing = new Set(open.flatMap((room) => (isOwnLobby(room) ? [] : (room.holds ?? []))));
  return (await presentLearners(activity)).filter((learner) => !racing.has(learner));
}

/** Puts everyone who is present, and not racing yet, into races that start after a countdown. */
export async function groupClass(venue: Venue, size: number): Promise<void> {
  const open = await openRooms(venue);
  const free = await playingAttempts(venue, await freeLearners(venue, open));
  if (free.length === 0)
    throw new ApiError(
      409,
      'NOBODY_FREE',
      'Nobody is waiting. Learners need the game open, and no race under way.',
    );
  for (const { _id } of open.filter(isOwnLobby))
    await changeRoom(_id, (room) => (isOwnLobby(room) ? closeRoom(room) : room));

  const names = freeShipNames();
  let named = 0;
  const opening = { ...venue, code: null, startsAt: Date.now() + COUNTDOWN_MS };
  for (const group of splitEvenly(shuffled(free), size, liveRulesOf(venue).seats)) {
    // If one of them has just got into another room, the group stays free for the next press.
    await insertRoom(
      opening,
      group.map((attempt) => seatFor(attempt, venue, names[named++ % names.length]!)),
    );
  }
}

export async function endRaces(venue: Venue): Promise<void> {
  for (const { _id } of await openRooms(venue)) await recordRuns(await changeRoom(_id, closeRoom));
}

export async function classRaces(venue: Venue): Promise<ClassRaces> {
  const { activity, course } = venue;
  const shown = [
    { activity, holds: { $exists: true } },
    { activity, changedAt: { $gt: Date.now() - RESULT_SHOWN_MS } },
  ];
  const newestFirst = await findAll<Room>(Rooms, { $or: shown }, { projection: { log: 0 } });
  newestFirst.sort((a, b) => +b.expiresAt - +a.expiresAt || a._id.localeCompare(b._id));
  const open = newestFirst.filter(({ holds }) => holds);
  // A result makes way once one of its learners is in a newer race.
  const seen = new Set<string>();
  const rooms = newestFirst.filter((room) => {
    if (room.seats.length === 0 || isOwnLobby(room)) return false;
    const replaced = !room.holds && room.seats.some(({ learner }) => seen.has(learner));
    for (const { learner } of room.seats) seen.add(learner);
    return !replaced;
  });
  const ids = [...seen].map((learner) => memberId(course, learner));
  const members = ids.length > 0 ? await Members.find({ _id: { $in: ids } }).lean() : [];
  const nameOf = namesAmong(members);
  const names = new Map(members.map((member) => [member.learner, nameOf(member)]));
  return {
    free: (await freeLearners(venue, open)).length,
    races: rooms.reverse().map((room) => ({
      id: room._id,
      ships: shipNames(room).map((name, seat) => {
        const person = room.seats[seat];
        return { name, learner: person ? (names.get(person.learner) ?? name) : null };
      }),
      race: raceSeenBy(room, null),
    })),
  };
}
