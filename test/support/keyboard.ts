const MOST_TABS = 80;

const hasFocus = (control) =>
  control.evaluate((element) => element === document.activeElement && document.hasFocus());

/** Presses Tab until `control` has the focus, and checks that the focus shows. */
export async function tabTo(page, control) {
  for (let tabs = 0; !(await hasFocus(control)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${control}.`);
    await page.keyboard.press('Tab');
  }
  const ringed = await control.evaluate((element) =>
    [element, element.parentElement, ...element.children].some(
      (box) => getComputedStyle(box).outlineStyle !== 'none',
    ),
  );
  if (!ringed) throw new Error(`The focus does not show on ${control}.`);
}

export async function pressByKeyboard(page, control, key = 'Enter') {
  await tabTo(page, control);
  await page.keyboard.press(key);
}
