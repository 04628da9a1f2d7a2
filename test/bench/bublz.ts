import { openActivity, saved } from '../support/browser';
import { USER, addActivity } from '../support/lms';
import { launchPlayer } from '../support/player';
import { PLAYERS, meanGrade } from './bublz-players';
import { voyageRows } from './bublz-voyage';
import { frameGaps, perSecond, withPage } from './frames-rig';
import { p99 } from './load-http';

function grades(quick) {
  const learners = quick ? 100 : 1000;
  const sets = {
    'levels 1-6': { levels: [1, 2, 3, 4, 5, 6] },
    'levels 1-3': {},
    'level 1': { levels: [1] },
    'levels 1-6, points': { levels: [1, 2, 3, 4, 5, 6], scale: 'points' },
  };
  const { solver, ...others } = PLAYERS;
  return Object.entries(sets).flatMap(([levels, options]) => {
    const baseline = 100 * meanGrade(solver, options, learners / 10);
    return Object.entries(others).map(([name, player]) => ({
      name: `bublz grade, ${levels}: ${name}`,
      value: 100 * meanGrade(player, options, learners),
      baseline,
      unit: '% (baseline: the solver)',
    }));
  });
}

/** Three pops and a small add go round. */
const CLASSIC_PRESS = `document.querySelector('.moves [data-move=' + (++presses % 4 ? 'pop' : 'small') + ']').click()`;

/** Adds hundreds and pops them by turns, with the right totals. After a target's last move it goes on to the next. */
const VOYAGE_PRESS = `(async () => {
  const next = document.querySelector('.level-end .primary');
  if (next) return next.click();
  const count = Number(document.querySelector('[data-shows=count]').textContent);
  const button = [...document.querySelectorAll('.helm [data-move=hundred], .helm [data-move=pop]')][++presses % 2];
  const total = count + Number(button.querySelector('strong').textContent.replace('−', '-'));
  button.click();
  for (const key of [...String(total), 'Enter']) {
    await new Promise((drawn) => setTimeout(drawn));
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }
})()`;

async function frameRates(lms, page, quick) {
  const measure = async (bubbles) => {
    // Big adds go from 101 to 105, so the run passes its target and stays in play.
    const activity = await addActivity(lms, { options: { levels: [1], minTarget: 102, maxTarget: 104 } });
    const player = (await launchPlayer(activity)).start('1');
    while (player.state.count + 4 < bubbles) player.move('big');
    while (player.state.count < bubbles)
      player.move('pop').move(player.state.count + 4 > bubbles ? 'small' : 'big');
    await player.send();
    const frame = await openActivity(page, activity, USER.student);
    await frame.locator('.tank').waitFor();
    await page.waitForTimeout(2000);
    return frameGaps(frame, quick ? 3 : 10, CLASSIC_PRESS);
  };
  const measureVoyage = async () => {
    const activity = await addActivity(lms, { options: { mode: 'voyage', seas: [5] } });
    const player = (await launchPlayer(activity)).start('5-5');
    await player.send();
    const frame = await openActivity(page, activity, USER.student);
    await frame.locator('.big-bubbles').waitFor();
    await page.waitForTimeout(2000);
    const gaps = await frameGaps(frame, quick ? 3 : 10, VOYAGE_PRESS);
    await saved(frame);
    const { earlierRuns, run } = (await player.view()).progress;
    if (earlierRuns.length === 0 && run.moves < 3) throw new Error('The Voyage was measured standing still.');
    return gaps;
  };
  const [few, many, voyage] = [await measure(5), await measure(150), await measureVoyage()];
  return [
    {
      name: 'bublz frame rate, 150 bubbles',
      value: perSecond(many),
      baseline: perSecond(few),
      unit: 'frames/s (baseline: 5 bubbles)',
    },
    {
      name: 'bublz frame time, 99th percentile',
      value: p99(many),
      baseline: p99(few),
      unit: 'ms (baseline: 5 bubbles)',
    },
    {
      name: 'bublz frame rate, Voyage with tens and hundreds',
      value: perSecond(voyage),
      baseline: perSecond(few),
      unit: 'frames/s (baseline: 5 bubbles)',
    },
  ];
}

export async function run({ quick }) {
  return [
    ...grades(quick),
    ...voyageRows(quick),
    ...(await withPage((lms, page) => frameRates(lms, page, quick))),
  ];
}
