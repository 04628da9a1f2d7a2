/**
 * Gives a new screen the focus. A learner's screen also starts at its top, however far the last one was
 * scrolled. The LMS's own page stays where it is.
 */
export function startScreenAt(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  const main = element.closest('.shell-main');
  if (main) for (const box of [main, window]) box.scrollTo(0, 0);
}
