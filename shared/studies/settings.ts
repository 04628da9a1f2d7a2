import type { ActivitySettings, Grading } from '../attempt';
import type { Condition, Protocol } from './protocol';

/** The teacher's settings with the grading that a study allows: completion, or no grade at all. */
export function gradedForStudy(settings: ActivitySettings): ActivitySettings {
  const { grading } = settings;
  if (grading.basis === 'none') return settings;
  return { ...settings, grading: { ...grading, basis: 'completion', bySteps: true } };
}

/** What a participant plays by. Only `grading` is the activity's. */
export function settingsOfCondition(
  { game, lesson }: Pick<Protocol, 'game' | 'lesson'>,
  { options }: Condition,
  grading: Grading,
): ActivitySettings {
  return { game, options, tests: true, survey: true, lesson, grading };
}
