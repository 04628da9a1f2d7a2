/**
 * Call it for each `touchmove` of a gesture that a game reads. Otherwise Chromium takes a flick for a fling,
 * and swallows the tap that follows to stop it.
 */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
