import type { Tint } from './world';

export type Face = 'awake' | 'blinking' | 'glad';

export const TINTS: Record<Tint, [light: string, deep: string]> = {
  first: ['#fff6c4', '#ffc933'],
  small: ['#e2fff4', '#4fe0b0'],
  big: ['#ffe9f6', '#ff8cc6'],
};

/** The skin, on a circle of radius 1 around the origin. */
function paintSkin(pen: CanvasRenderingContext2D, tint: Tint): void {
  const [light, deep] = TINTS[tint];
  const glow = pen.createRadialGradient(-0.3, -0.35, 0.1, 0, 0, 1);
  glow.addColorStop(0, light);
  glow.addColorStop(1, deep);
  pen.arc(0, 0, 0.95, 0, 2 * Math.PI);
  pen.fillStyle = glow;
  pen.globalAlpha = 0.9;
  pen.fill();
  pen.globalAlpha = 1;
  pen.strokeStyle = '#fff';
  pen.lineWidth = 0.06;
  pen.stroke();
  pen.beginPath();
  pen.arc(0, 0, 0.72, 3.5, 4.3);
  pen.lineWidth = 0.14;
  pen.stroke();
}

function paintFace(pen: CanvasRenderingContext2D, face: Face): void {
  pen.strokeStyle = pen.fillStyle = '#173a63';
  pen.lineWidth = 0.08;
  for (const x of [-0.28, 0.28]) {
    pen.beginPath();
    if (face === 'awake') pen.ellipse(x, 0, 0.09, 0.13, 0, 0, 2 * Math.PI);
    else pen.arc(x, face === 'glad' ? 0.04 : -0.04, 0.11, 0, Math.PI, face === 'glad');
    pen[face === 'awake' ? 'fill' : 'stroke']();
  }
  pen.beginPath();
  if (face === 'glad') pen.arc(0, 0.24, 0.22, 0, Math.PI);
  else pen.arc(0, 0.2, 0.17, 0.5, Math.PI - 0.5);
  pen[face === 'glad' ? 'fill' : 'stroke']();
}

const sprites = new Map<string, HTMLCanvasElement>();

/** Painted once for each size in powers of two, so that a frame only copies pictures of about the right size. */
export function spriteOf(tint: Tint, face: Face, pixels: number): HTMLCanvasElement {
  const size = 2 ** Math.max(5, Math.ceil(Math.log2(pixels)));
  const key = `${tint} ${face} ${size}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const pen = sprite.getContext('2d')!;
    pen.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
    pen.lineCap = 'round';
    paintSkin(pen, tint);
    paintFace(pen, face);
    sprites.set(key, sprite);
  }
  return sprite;
}
