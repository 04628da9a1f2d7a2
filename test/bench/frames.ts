// The frame rate of each newer way to play, beside the same game's Classic. `bublz` has the Voyage's.
import { DAILY, booleanRules } from '../../shared/games/boolean';
import { GAME, counters } from '../../shared/games/counters';
import { atRest, mouseOf } from '../browser/boolean-steps';
import { nextStage, readRoll, startRace, typeAnswer } from '../browser/grandprix-steps';
import { button, openActivity } from '../support/browser';
import { USER, addActivity } from '../support/lms';
import { launchPlayer, simulated } from '../support/player';
import { frameGaps, perSecond, withPage } from './frames-rig';
import { p99 } from './load-http';

// Each sets up a run, opens it, and gives the frame and a function that plays one step.
async function fallingCubes(page, activity) {
  const player = (await simulated(await launchPlayer(activity))).start(GAME);
  while (player.state.level < 4) player.move(counters.rules.hint(player.state));
  await player.send();
  const frame = await openActivity(page, activity, USER.student);
  await frame.locator('button.patch').first().click();
  return {
    frame,
    step: () =>
      frame
        .locator('[data-cube]')
        .first()
        .waitFor()
        .then(() => page.waitForTimeout(500)),
  };
}

async function race(page, activity, { mode }) {
  const frame = await openActivity(page, activity, USER.student);
  await (mode ? button(frame, 'Let’s fly!').click() : startRace(frame, /^Pilots/));
  async function step() {
    const stage = await nextStage(frame);
    if (stage === 'answer') await typeAnswer(page, frame, (await readRoll(frame)).right);
    else if (stage === 'choose') await frame.locator('.gp-choice').first().click();
    else await page.waitForTimeout(500);
  }
  return { frame, step };
}

async function board(page, activity, { mode }) {
  const player = (await launchPlayer(activity)).start(mode ? DAILY : '1');
  await player.send();
  const frame = await openActivity(page, activity, USER.student);
  const mouse = mouseOf(page, frame);
  async function step() {
    if (!player.playing) return page.waitForTimeout(500);
    const shift = booleanRules.hint(player.state);
    player.move(shift).move({ type: 'confirm' });
    await atRest(frame);
    await mouse.shift(shift);
    await mouse.confirm();
    await frame.locator('.level[data-showing="true"]').waitFor();
  }
  return { frame, step };
}

const MODES = [
  ['counters', 'the climb', fallingCubes, { mode: 'climb', goal: 6, cubes: ['quarters'] }],
  ['grandprix', 'a cup', race, { mode: 'cups', cup: 4 }],
  ['boolean', 'the daily board', board, { mode: 'festival' }],
];

export function run({ quick }) {
  return withPage(async (lms, page) => {
    async function measure(game, open, options) {
      const { frame, step } = await open(page, await addActivity(lms, { game, options }), options);
      await step();
      const measuring = { done: false };
      const gaps = frameGaps(frame, quick ? 3 : 10).finally(() => (measuring.done = true));
      while (!measuring.done) await step();
      return gaps;
    }
    const rows = [];
    for (const [game, name, open, options] of MODES) {
      const [classic, newer] = [await measure(game, open, {}), await measure(game, open, options)];
      for (const [what, figure, unit] of [
        ['frame rate', perSecond, 'frames/s'],
        ['frame time, 99th percentile', p99, 'ms'],
      ])
        rows.push({
          name: `${game}, ${name}: ${what}`,
          value: figure(newer),
          baseline: figure(classic),
          unit: `${unit} (baseline: Classic)`,
        });
    }
    return rows;
  });
}
