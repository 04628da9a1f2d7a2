// What a game's view is built from. The kit's other ways in are `words`, `network`, `pixels`, `questions` and `teacher`.
export type { GameHost, PlayModule } from '../contract';

export { Actions, type Action, type ActionsProps } from './Actions';
export { Ending, HelpDialog, Prompt, useDialog } from './dialogs';
export { useFrames } from './frames';
export { askForHint } from './hint';
export { LevelScreen, Spoken, leaveAction, levelInPlay, mayMoveOn, useLevels, type Levels } from './levels';
export { useMusic, type Music } from './music';
export { PracticeMeter } from './PracticeMeter';
export { Tool } from './Tool';
export { noteOf, tune } from './tunes';

export { Keepsake } from '../../collection/Keepsake';
export { lessonClock } from '../../shell/stopwatch';
export { measured } from '../../ui/box';
export { Confirm, Dialog, isDialogOpen } from '../../ui/Dialog';
export { Face } from '../../ui/Face';
export { Tick } from '../../ui/fields';
export { Heading } from '../../ui/Heading';
export { Icon } from '../../ui/Icon';
export { useKeys } from '../../ui/keys';
export { lazy, type Lazy } from '../../ui/lazy';
export { NumberPad } from '../../ui/NumberPad';
export { createPreference, prefersReducedMotion } from '../../ui/preference';
export { pitch, playTones, soundOn, type Tone } from '../../ui/sound';
export { Speak } from '../../ui/Speak';
export { byTouch, preventFling } from '../../ui/touch';
