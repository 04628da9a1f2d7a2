import mongoose from 'mongoose';
import { games } from '../../shared/games';
import { startTestDatabase } from '../support/database';
import { startLms, stopEveryLms } from '../support/lms';
import { startTool } from '../support/tool';
import { openFirefox } from './browser';
import { openGame, takeLesson } from './lesson';

const stops = [];
try {
  const browser = await openFirefox();
  stops.unshift(() => browser.close());
  stops.unshift(await startTestDatabase());
  const tool = await startTool();
  stops.unshift(
    stopEveryLms,
    () => tool.stop(),
    () => mongoose.disconnect(),
  );
  await tool.connect();
  console.log(await browser.version());

  for (const mode of ['canvas', 'moodle']) {
    await takeLesson(browser, await startLms(tool, mode));
    console.log(`ok: a lesson from launch to grade, in the sandbox that is like ${mode}`);
  }
  const lms = await startLms(tool);
  for (const [name, { title }] of Object.entries(games).filter(([game]) => game !== 'bublz')) {
    await openGame(browser, lms, name);
    console.log(`ok: ${title} opens`);
  }
} catch (error) {
  console.error(error);
  process.exitCode = 1;
} finally {
  for (const stop of stops) await stop();
}
