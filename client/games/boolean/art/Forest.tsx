import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintForest } from './paint-forest';

/** Along the shorter side: about as many as a 16-bit console had. */
const PIXELS = 180;

export function Forest({ land = 0.55 }: { land?: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = element;
      if (clientWidth === 0 || clientHeight === 0) return;
      const scale = Math.max(1.5, Math.round(Math.min(clientHeight, clientWidth) / PIXELS));
      element.width = Math.ceil(clientWidth / scale);
      element.height = Math.ceil(clientHeight / scale);
      paintForest(element, land);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [land]);
  return <canvas ref={canvas} class="forest" aria-hidden="true" />;
}
