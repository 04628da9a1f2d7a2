// A study in a term of Practice. The calendar, the goal and the grade stay the teacher's.
import type { TermView } from '../../../shared/api';
import { teachingIn } from '../../../shared/attempt';
import type { BuiltInName } from '../../../shared/games';
import { assignedIn, hasCollection, hasItemsLeft, type Condition } from '../../../shared/studies';
import type { Session } from '../../base/sessions';
import { openTerm, ownTerm, type TermPlacement } from '../../core/lessons';
import { totalsOf, type PracticeActivity } from '../../core/terms';
import type { Participant, Study } from './model';
import { hasPostTest } from './own-attempts';
import { requireAnswer, studyStatusOf, takesPartIn } from './place';
import { assignByScore, standInCondition } from './stratified';

interface InTerm {
  study: Study;
  participant: Participant;
  placement: TermPlacement;
}

/** A stratified study assigns the learner at the first request after the pre-test that `assigns`. Null if they have just left. */
async function conditionOf(
  study: Study,
  { condition, learner }: Participant,
  session: Session,
  activity: PracticeActivity,
  assigns: boolean,
): Promise<Condition | null> {
  if (condition !== null) return study.protocol.conditions[condition]!;
  if (!assigns) return standInCondition(study.protocol);
  const { term } = await ownTerm(session, activity);
  const first = totalsOf(term, activity.settings.practice).checkUps.find(({ right }) => right !== null);
  return first
    ? assignByScore(study, learner, first.right! / first.questions)
    : standInCondition(study.protocol);
}

async function inTerm(
  session: Session,
  activity: PracticeActivity,
  assigns: boolean,
): Promise<InTerm | null> {
  const standing = await studyStatusOf(session, activity);
  if (!standing) return null;
  await requireAnswer(standing, activity, session.learner);
  const { study, participant } = standing;
  if (!participant || !takesPartIn(participant, activity)) return null;
  const condition = await conditionOf(study, participant, session, activity, assigns);
  if (!condition) return null;

  const { protocol, values } = study;
  const { remembers, ownTest } = protocol;
  const { collection: _teachers, practice: plan, ...rest } = activity.settings;
  const played = { game: protocol.game as BuiltInName, options: condition.options };
  const settings = {
    ...rest,
    ...played,
    ...teachingIn(condition),
    ...(hasCollection(protocol, condition) && { collection: true }),
    practice: { ...plan, games: [played] },
  };
  const assigned = assignedIn(protocol).map((options) => ({
    ...(options as object),
    fitted: { minutes: null },
  }));
  const placement = { study: study._id, settings, assigned, remembers, ownTest, values };
  return { study, participant, placement };
}

/** Null for anyone but a participant. In a study, a learner must first say whether they take part. */
export async function termPlacementOf(
  session: Session,
  activity: PracticeActivity,
  { assigns }: { assigns: boolean },
): Promise<TermPlacement | null> {
  return (await inTerm(session, activity, assigns))?.placement ?? null;
}

/** `openTerm`, as the activity's study makes it for a participant. */
export async function openOwnTerm(session: Session, activity: PracticeActivity): Promise<TermView> {
  const own = await inTerm(session, activity, true);
  const view = await openTerm(session, activity, Date.now(), own?.placement);
  if (!own) return view;
  const { study, participant } = own;
  const { term } = await ownTerm(session, activity);
  if (totalsOf(term, activity.settings.practice).checkUps.every(({ right }) => right === null))
    return { ...view, study: { due: 'pre' } };
  const unanswered = hasItemsLeft(study.protocol, participant, 'after');
  return {
    ...view,
    study: { due: unanswered && (await hasPostTest(study._id, participant)) ? 'survey' : null },
  };
}
