import type { CountersMove, CountersSettings, CountersState } from '../../../shared/games/counters';
import type { GameHost } from '../contract';

export type Host = GameHost<CountersSettings, CountersState, CountersMove>;
