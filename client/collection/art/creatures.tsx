import { Face, INK } from '../../ui/Face';
import type { Drawings } from './drawing';

export const CREATURES: Drawings = {
  seahorse: ({ main, trim, light }) => (
    <>
      <path d="m22 12-5-7 8 1 2-5 5 5 5-4 1 7zM22 32l-12-5q-3 8 0 15l12-2z" fill={trim} />
      <path d="M28 44q-3 14 7 14 7-1 5-7" fill="none" stroke={main} stroke-width="7" />
      <ellipse cx="31" cy="37" rx="12" ry="13" fill={main} />
      <path d="M35 32h5m-5 5h6m-7 5h5" stroke={light} stroke-width="2.5" />
      <path d="m42 19 12 2" stroke={main} stroke-width="8" />
      <circle cx="32" cy="18" r="13" fill={main} />
      <Face x={33} y={16} gap={5} />
    </>
  ),

  pufferfish: ({ main, trim, light }) => (
    <>
      <path d="M14 33 2 24v18z" fill={trim} />
      <path
        d="M35 13V6M47 17l4-6M54 27l7-3M54 40l7 3M47 49l4 6M35 53v7M23 49l-4 6M23 17l-4-6"
        stroke={trim}
        stroke-width="4"
      />
      <circle cx="35" cy="33" r="22" fill={main} />
      <path d="M15 41q20-8 40 0a22 22 0 0 1-40 0" fill={light} />
      <path d="M25 20h.1M33 16h.1M20 28h.1" stroke={trim} stroke-width="3" />
      <Face x={40} y={29} gap={7} />
    </>
  ),
  dolphin: ({ main, trim, light }) => (
    <>
      <path d="M24 20q-3-9-8-12 13-1 20 8zM12 48 2 58l11-2 8 6-3-14zM36 38l-5 13q10-2 13-12z" fill={trim} />
      <path d="M12 52C4 26 28 8 47 16q10 5 10 14 7 2 5 6-8 6-22 5-17-2-22 11z" fill={main} />
      <path d="M19 46q7-12 22-9 12 2 21-1-8 6-22 5-15-2-21 5" fill={light} />
      <Face x={44} y={25} gap={5.5} />
    </>
  ),
  'sea-snail': ({ main, trim, light }) => (
    <>
      <path d="m46 24-3-11m11 11 3-11" stroke={light} stroke-width="3.5" />
      <path d="M43 12h.1M57 12h.1" stroke={main} stroke-width="6" />
      <path d="M2 56q12-10 36-9V34a12 12 0 0 1 24 0v10q0 12-14 12z" fill={light} />
      <circle cx="22" cy="33" r="18" fill={main} />
      <path
        d="M23 33a3 3 0 0 0-6 0 7 7 0 0 0 14 0 11 11 0 0 0-21-3"
        fill="none"
        stroke={trim}
        stroke-width="3.5"
      />
      <Face x={50} y={34} gap={5} />
    </>
  ),
  manta: ({ main, trim, light }) => (
    <>
      <path d="M32 44q2 14-11 17" fill="none" stroke={trim} stroke-width="3" />
      <path d="M25 17q-4-6-1-10m15 10q4-6 1-10" fill="none" stroke={trim} stroke-width="5" />
      <path d="M32 13Q50 13 63 36q-14-4-21 5l-10 8-10-8q-7-9-21-5 13-23 31-23" fill={main} />
      <path
        d="M12 29h.1M17 24h.1M18 32h.1M52 29h.1M47 24h.1M46 32h.1M32 41h.1"
        stroke={light}
        stroke-width="3"
      />
      <Face x={32} y={25} gap={6} />
    </>
  ),
  seal: ({ main, trim, light }) => (
    <>
      <path d="M12 48 2 36l9 1 5-8 3 17z" fill={trim} />
      <path d="M10 44q14 3 19-10h28q5 23-22 23-21 0-25-13" fill={main} />
      <circle cx="43" cy="31" r="15" fill={main} />
      <path d="M38 49q-2 8-10 11 13 2 17-9z" fill={trim} />
      <ellipse cx="44" cy="37" rx="8" ry="5.5" fill={light} />
      <Face x={44} y={28} gap={6} />
      <path d="m36 36-7-1m7 4-6 2m22-5 8-1m-8 4 7 2M43 33.5h2" stroke={INK} stroke-width="1.4" />
      <circle cx="43" cy="9" r="7.5" fill="#ff6650" />
      <path d="M43 2q-5 7 0 14 5-7 0-14" fill="#fff" />
    </>
  ),
  squid: ({ main, trim, light }) => (
    <>
      <path d="M32 1 11 19l11 4h20l11-4z" fill={trim} />
      <path
        d="M23 44Q16 58 7 50m34-6q7 14 16 6M27 44q1 9-4 16m9-16v16m5-16q-1 9 4 16"
        fill="none"
        stroke={trim}
        stroke-width="4.5"
      />
      <path d="M32 4q14 12 14 34 0 9-14 9t-14-9Q18 16 32 4" fill={main} />
      <path d="M32 15h.1M27 22h.1M37 22h.1" stroke={light} stroke-width="3.5" />
      <Face x={32} y={33} gap={6} />
    </>
  ),
  shark: ({ main, trim, light }) => (
    <>
      <path
        d="M26 22q0-10-4-16 14 3 19 14zM16 35 3 17q-1 12 3 18-4 6-3 15zM30 45l-5 13q11-3 14-11z"
        fill={trim}
      />
      <path d="M11 35q12-19 33-17 15 2 19 15-4 17-25 17-17 0-27-15" fill={main} />
      <path d="M20 44q22-4 43-11-4 17-25 17-11 0-18-6" fill={light} />
      <path d="M25 29q-2 4 0 8m5-9q-2 4 0 8" fill="none" stroke={trim} stroke-width="2" />
      <Face x={47} y={28} gap={6} />
      <path d="m43 36 2 4 2-3 2 3 2-4z" fill="#fff" stroke={INK} />
    </>
  ),
  axolotl: ({ main, trim, light }) => (
    <>
      <path d="M27 50Q10 56 5 42q-3 20 24 17z" fill={trim} />
      <path
        d="M17 18 10 9m4 15L4 21m10 9-9 4m42-16 7-9m-4 15 10-3m-10 9 9 4"
        stroke={trim}
        stroke-width="5.5"
      />
      <path d="m24 44-6 3m22-3 6 3M27 56l-2 5m12-5 2 5" stroke={main} stroke-width="5" />
      <ellipse cx="32" cy="47" rx="10" ry="12" fill={main} />
      <ellipse cx="32" cy="49" rx="5.5" ry="7" fill={light} />
      <ellipse cx="32" cy="26" rx="20" ry="15" fill={main} />
      <Face x={32} y={25} gap={9} />
    </>
  ),
  anglerfish: ({ main, trim, light }) => (
    <>
      <circle cx="53" cy="13" r="10" fill={light} opacity="0.35" />
      <path d="M32 22Q36 0 53 9" fill="none" stroke={main} stroke-width="2.5" />
      <circle cx="53" cy="13" r="5.5" fill={light} />
      <path d="M14 40 2 29v22zM17 27l-2-9 8 4 2-7 5 7z" fill={trim} />
      <ellipse cx="33" cy="40" rx="23" ry="19" fill={main} />
      <Face x={39} y={33} gap={7} />
      <path d="M28 41q12 3 24-2-1 13-12 13t-12-11" fill={INK} />
      <path d="m31 42 3 4 2-3 3 4 3-4 3 3 3-5z" fill="#fff" />
      <path d="m21 42-7-3v9z" fill={trim} />
    </>
  ),
  narwhal: ({ main, trim, light }) => (
    <>
      <path d="M43 27 62 2 50 31z" fill={light} />
      <path d="m48 21 5 2m-1-7 3 1.5" stroke="#e6b84d" stroke-width="1.5" />
      <path d="M57 43c0-26-36-25-40-3q-5 1-6-6l6-7-8 2-7-4 2 10c0 32 53 32 53 8" fill={main} />
      <path d="M20 53q19-5 35-3-13 13-35 3" fill="#fff" />
      <path d="M26 33h.1M31 28h.1M23 40h.1" stroke={trim} stroke-width="3.5" />
      <Face x={42} y={37} gap={6} />
    </>
  ),
  'sea-dragon': ({ main, trim, light }) => (
    <>
      <path d="m2 30 8 10 2-12zM15 42l1-11 6 5 6-6 1 10zM35 22l-9-4 8-5-4-9 11 3 6-6 3 9z" fill={trim} />
      <path d="M8 39q-1 15 7 14t7-11q6-4 8 5t10 7q8-4 5-26" fill="none" stroke={main} stroke-width="10" />
      <path d="M44 38h5m-5 5h5m-6 5h4" stroke={light} stroke-width="2.2" />
      <ellipse cx="47" cy="21" rx="15" ry="13" fill={main} />
      <Face x={48} y={19} gap={6} />
    </>
  ),
};
