import { expectGoodScreen } from '../support/browser';
import { eventually } from '../support/wait';

const cellsOf = (row) => row.locator('th, td').allInnerTexts();

/** The class after the whole loop: Student 1 went from 50% to 75% with full marks, and nobody else started. */
export function expectLoopFigures(frame) {
  const learners = frame.getByRole('region', { name: 'Learners' });
  return eventually(async () => {
    expect(await cellsOf(learners.getByRole('row', { name: 'Student 1' }))).toEqual([
      'Student 1',
      'Finished',
      '50%',
      '75%',
      expect.stringMatching(/\d s$/),
      '100%',
      'Delivered',
    ]);
    expect(await cellsOf(learners.getByRole('row', { name: 'Student 2' }))).toContain('Not started');
    expect(await frame.locator('.tiles dd').first().innerText()).toMatch(/^1 of/);
  });
}

export async function expectLoopCharts(page, frame) {
  const painted = (canvases) =>
    canvases.map((canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
  expect(await frame.locator('.chart canvas').evaluateAll(painted)).toEqual([true, true, true]);
  await page
    .locator('#tool')
    .evaluate((element) => element.style.setProperty('height', '1700px', 'important'));
  await expectGoodScreen(page, frame, 'dashboard', { scrolls: true });
}
