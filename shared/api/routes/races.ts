import { z } from 'zod';
import { games } from '../../games';
import {
  groupSchema,
  joinSchema,
  pollSchema,
  presenceSchema,
  type ClassRaces,
  type PresenceReply,
  type RaceMoveReply,
  type RoomView,
} from '../races';
import { HEAVY, NOT_READY, PLAYERS, ofType, type Routes } from './route';

const NO_VENUE = [...NOT_READY, '409 NO_RACES'] as const;

/** A move must be one of the room’s own game. */
const anyMove = z.union(Object.values(games).flatMap(({ live }) => live?.moveSchema ?? []));

export const raceRoutes = {
  'POST /races': {
    id: 'makeRoom',
    summary: 'Open a room for a live race',
    roles: PLAYERS,
    reply: ofType<RoomView>(),
    errors: [...NO_VENUE, '409 NOT_PLAYING', '503 NO_CODE'],
  },
  'POST /races/join': {
    id: 'joinRoom',
    summary: 'Join a room by its code',
    roles: PLAYERS,
    body: joinSchema,
    reply: ofType<RoomView>(),
    errors: [
      ...NO_VENUE,
      '404 UNKNOWN_CODE',
      '409 IN_A_ROOM',
      '409 NOT_PLAYING',
      '409 OTHER_ACTIVITY',
      '409 RACE_STARTED',
      '409 ROOM_FULL',
    ],
  },
  'POST /races/presence': {
    id: 'sendHeartbeat',
    summary: 'Say that the learner is there, and learn of a room that waits',
    roles: PLAYERS,
    priority: 'low',
    body: presenceSchema,
    reply: ofType<PresenceReply>(),
    errors: NO_VENUE,
  },
  'GET /races/:id': {
    id: 'pollRoom',
    summary: 'The room. If its version is `after`, the reply waits for a change',
    roles: PLAYERS,
    heldOpen: true,
    query: pollSchema,
    reply: ofType<RoomView>(),
    errors: ['404 NO_ROOM'],
  },
  'GET /races/:id/events': {
    id: 'streamRoom',
    summary: 'The room now, and after each change',
    roles: PLAYERS,
    heldOpen: true,
    cost: HEAVY,
    reply: ofType<RoomView>(),
    media: ['text/event-stream'],
    errors: ['404 NO_ROOM'],
  },
  'POST /races/:id/start': {
    id: 'startRace',
    summary: 'Start the room’s race',
    roles: PLAYERS,
    reply: ofType<RoomView>(),
    errors: ['404 NO_ROOM', '403 NOT_THE_HOST', '409 ALONE'],
  },
  'POST /races/:id/moves': {
    id: 'makeRaceMove',
    summary: 'Make a move in the room’s game',
    roles: PLAYERS,
    body: anyMove,
    reply: ofType<RaceMoveReply>(),
    errors: ['404 NO_ROOM'],
  },
  'POST /races/:id/back': {
    id: 'returnToRace',
    summary: 'Take the ship back from a bot',
    roles: PLAYERS,
    reply: ofType<RoomView>(),
    errors: ['404 NO_ROOM'],
  },
  'POST /races/:id/leave': {
    id: 'leaveRoom',
    summary: 'Leave the room',
    roles: PLAYERS,
    errors: ['404 NO_ROOM'],
  },
  'GET /class-races': {
    id: 'getClassRaces',
    summary: 'The class’s races',
    roles: ['teacher'],
    priority: 'low',
    reply: ofType<ClassRaces>(),
    errors: NO_VENUE,
  },
  'POST /class-races': {
    id: 'startClassRaces',
    summary: 'Put everyone who is free into races',
    roles: ['teacher'],
    body: groupSchema,
    reply: ofType<ClassRaces>(),
    errors: [...NO_VENUE, '409 NOBODY_FREE'],
  },
  'DELETE /class-races': {
    id: 'endClassRaces',
    summary: 'End the class’s races',
    roles: ['teacher'],
    reply: ofType<ClassRaces>(),
    errors: NO_VENUE,
  },
} satisfies Routes;
