import { canvas } from './canvas';
import type { Mode } from './mode';
import { moodle } from './moodle';
import { plain } from './plain';

export const MODES: readonly Mode[] = [plain, canvas, moodle];
