import type { VNode } from 'preact';
import { Pixels, gridOf, mirrored } from './Pixels';

const BODY = mirrored(`
  ....oooo......
  ...ollllo.....
  ..olwwwwbo....
  .olwwwwwwbo...
  .obwwwwwwboooo
  .obwwwwwwbllll
  .obbwwwwbbblll
  .obbbbbbbbbbbb
  olbbbbbbbbbbdb
  obrrbbbbbbbbbb
  obrrbbbbbbbbbb
  obbbbbbbbbbbbb
  odbbbbbbbbbbbb
  .odbbbbbbbbbbb
  ..oddddbbbbbbb
  ...oodddeeeeee
  .ooodbbecccccc
  ollobbbccccccc
  olbobbbocccccc
  obbdobbocccccc
  odbdobboeccccc
  .oddobboeeeeee
  ollolllloooooo
  .oooooooo.....
`);

const EYELIDS = mirrored('....llll...... ...bbbbbb..... ...bbbbbb..... ...oooooo..... ....bbbb......');

/** Each starts at the body's third row. */
const FACES = {
  calm: mirrored(`
    .............. .....owo...... .....ooo...... .....ooo...... .............. .............. ..............
    .............. ......o....... .......oo..... .........ooooo
  `),
  happy: mirrored(`
    ....llll...... ...bboobb..... ...bobbob..... ...obbbbo..... ....bbbb...... .............. ..............
    .............. ......oooooooo .......ommmmmm ........ommrrr .........ooooo
  `),
  sad: mirrored(`
    ....dddd...... ...dddooo..... ...ooooww..... .....ooo...... ...t.......... ...t.......... ..tt..........
    ..tt.......... .............. ..........oooo ........oo.... .......o......
  `),
};

const HATS = {
  none: mirrored('.'),
  flower: mirrored('....r .r.rr .rrrW m.rrW mmrrW .mmrr ..mmm'),
  cone: gridOf('....yy.... ....oo.... ...ommo... ...oyyo... ..oyymmo.. ..ommyyo.. .ommyymmo. .oooooooo.'),
  topper: mirrored('..ooo .okkk .okkk .okkk .oyyy ookkk okkkk .oooo'),
  toadstool: mirrored('...... ...ooo .oommW ommmmm omWWmm ommmmm .ooooo'),
  crown: mirrored('..... ..... y...y yy.yy yyyyy yymyy ooooo'),
  bow: mirrored('...... mm.... mrm... mrrmmm mrrmyy mmm.mm m.....'),
};

const FROGS = {
  blurbus: { skin: ['#a5e3f5', '#5fb0e0', '#3c78b8'], hat: 'none' },
  tansy: { skin: ['#fff2a0', '#f2cf4a', '#c4922a'], hat: 'flower' },
  orla: { skin: ['#c4f29a', '#78c850', '#44924a'], hat: 'bow' },
  andrik: { skin: ['#ffd0a0', '#f5954e', '#bf5c30'], hat: 'topper' },
  nottle: { skin: ['#f5d0ff', '#c58ae8', '#8a58b8'], hat: 'cone' },
  evenna: { skin: ['#c0fae0', '#56ccaa', '#2c9080'], hat: 'crown' },
  bracken: { skin: ['#e8d0a8', '#bf9a68', '#8a6642'], hat: 'toadstool' },
} as const;

const PALETTE = {
  o: '#1f1a33',
  w: '#fff',
  W: '#fff0f5',
  c: '#fff6dc',
  e: '#e3cfa4',
  r: '#ff9aa8',
  m: '#d63a50',
  t: '#ffffff',
  y: '#ffd84d',
  k: '#4a4466',
};

export type FrogName = keyof typeof FROGS;
export type Mood = keyof typeof FACES;

export function Frog({ name = 'blurbus', mood = 'calm' }: { name?: FrogName; mood?: Mood }): VNode {
  const { skin, hat } = FROGS[name];
  const palette = { ...PALETTE, l: skin[0], b: skin[1], d: skin[2] };
  return (
    <svg class="sprite frog" data-mood={mood} viewBox="0 -3 28 27" aria-hidden="true">
      <Pixels grid={BODY} palette={palette} />
      <Pixels grid={FACES[mood]} palette={palette} y={2} />
      {mood === 'calm' && (
        <g class="eyelids">
          <Pixels grid={EYELIDS} palette={palette} y={2} />
        </g>
      )}
      <Pixels grid={HATS[hat]} palette={palette} x={14 - HATS[hat][0]!.length / 2} y={5 - HATS[hat].length} />
    </svg>
  );
}
