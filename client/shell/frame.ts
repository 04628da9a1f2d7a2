import { useEffect } from 'preact/hooks';

const LEAST_PLAY_HEIGHT = 578;
const MOST_PLAY_HEIGHT = 760;
/** Room for the browser's bars and the LMS's header. */
const SURROUNDINGS_HEIGHT = 260;

/** Canvas resizes the frame; an LMS that does not know the message ignores it. It holds nothing private. */
function askForHeight(height: number): void {
  if (parent !== window) parent.postMessage({ subject: 'lti.frameResize', height: Math.ceil(height) }, '*');
}

/** `screen`: a fixed height that a game fills. `content`: as tall as the page, so that it needs no scroll bar. */
export function useFrameHeight(fit: 'screen' | 'content'): void {
  useEffect(() => {
    if (fit === 'screen') {
      return askForHeight(
        Math.max(LEAST_PLAY_HEIGHT, Math.min(MOST_PLAY_HEIGHT, screen.availHeight - SURROUNDINGS_HEIGHT)),
      );
    }
    const observer = new ResizeObserver(() =>
      askForHeight(Math.max(LEAST_PLAY_HEIGHT, document.body.offsetHeight)),
    );
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [fit]);
}

export function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}
