import { berthOf, hopsOf, posesOf } from '../../../client/games/grandprix/board/flights';
import { startRace } from '../../../shared/games/grandprix';
import { TRACKS } from '../../../shared/games/grandprix/tracks';
import { playOrThrow } from '../../bench/grandprix-players';
import { playLive, seeds, settingsWith } from './support';

const BOARDS = [
  ['the short course', { settings: settingsWith() }],
  ['the full course', { settings: settingsWith({ course: 'full', backLimit: 'start' }) }],
  ...Object.keys(TRACKS).map((track) => [
    track,
    { settings: settingsWith({ mode: 'cups' }), circuit: { track, laps: 2 } },
  ]),
];

/** A browser throws at a keyframe that is earlier than the one before it, which would stop the page. */
const canBeAnimated = (poses) =>
  poses.every(
    (pose, i) => Object.values(pose).every(Number.isFinite) && pose.atMs >= (poses[i - 1]?.atMs ?? 0),
  );

// Most browser tests have reduced motion, in which no ship flies.
test.each(BOARDS)('on %s, every ship’s flight in simulated races can be animated', (_name, board) => {
  const setup = { ...board, pilots: ['person', 'person', 'easy', 'hard'] };
  const [broken, kinds] = [[], new Set()];
  for (const seed of seeds(10)) {
    let race = startRace(setup);
    for (const move of playLive(setup, seed).log) {
      const before = race;
      race = playOrThrow(race, move);
      if (race.round === before.round) continue;
      for (const seat of race.ships.keys()) {
        const hops = hopsOf(race).filter((hop) => hop.seat === seat);
        for (const { kind } of hops) kinds.add(kind);
        if (!canBeAnimated(posesOf(race, hops, berthOf(before, seat), berthOf(race, seat))))
          broken.push({ seed, round: before.round, seat });
      }
    }
  }
  expect(broken).toEqual([]);
  expect([...kinds]).toEqual(expect.arrayContaining(['flight', 'back']));
});
