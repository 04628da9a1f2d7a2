import type { ClassInStudy } from '../../shared/api';
import type { ReadyActivity } from '../activities/model';
import { Members, displayName } from '../courses/members';
import { ApiError } from '../http/errors';
import { hasBegun, offerOf } from './joining';
import { Participants, Studies, participantId, type Participant } from './model';
import { waitingParticipant } from './participants';
import { takesPartIn } from './place';
import { withdraw } from './withdraw';

function statusOf(
  participant: Participant | undefined,
  activity: ReadyActivity,
): ClassInStudy['learners'][number]['status'] {
  if (!participant || participant.status === 'waiting') return 'unasked';
  return takesPartIn(participant, activity) ? 'in' : 'out';
}

/** The teacher sees who takes part, but not in which condition. */
export async function classInStudy(activity: ReadyActivity): Promise<ClassInStudy> {
  const study = activity.study ? await Studies.findById(activity.study).lean() : null;
  const begun = await hasBegun(activity);
  if (!study) return { offer: null, begun, learners: [] };
  const members = await Members.find({ course: activity.course, tester: false, staff: { $ne: true } }).lean();
  const ids = members.map(({ learner }) => participantId(study._id, learner));
  const participants = new Map(
    (await Participants.find({ _id: { $in: ids } }).lean()).map((each) => [each.learner, each]),
  );
  const learners = members
    // Someone who has left the course may still ask to be withdrawn.
    .filter(({ enrolled, learner }) => enrolled || participants.get(learner)?.status === 'enrolled')
    .map((member) => {
      const participant = participants.get(member.learner);
      const status = statusOf(participant, activity);
      return {
        learner: member.learner,
        name: displayName(member),
        status,
        guardian: Boolean(participant?.guardianAt),
      };
    });
  return {
    offer: offerOf(study, activity),
    begun,
    learners: learners.toSorted((a, b) => a.name.localeCompare(b.name)),
  };
}

async function requireClassmates({ study, course }: ReadyActivity, learners: string[]): Promise<string> {
  if (!study) throw new ApiError(409, 'NO_STUDY', 'This activity is in no study.');
  if ((await Members.countDocuments({ course, learner: { $in: learners } })) < new Set(learners).size)
    throw new ApiError(404, 'NO_LEARNER', 'This course has no such learner.');
  return study;
}

/** It changes only those who have not answered. To take consent back later is to withdraw. */
export async function recordGuardians(
  activity: ReadyActivity,
  learners: string[],
  recorded: boolean,
): Promise<void> {
  const study = await requireClassmates(activity, learners);
  const ticked = learners.map((learner) => ({
    ...waitingParticipant(study, activity, learner),
    guardianAt: new Date(),
  }));
  if (!recorded)
    await Participants.deleteMany({ _id: { $in: ticked.map(({ _id }) => _id) }, status: 'waiting' });
  else if (ticked.length > 0)
    await Participants.bulkWrite(
      ticked.map(({ _id, ...$setOnInsert }) => ({
        updateOne: { filter: { _id }, update: { $setOnInsert }, upsert: true },
      })),
    );
}

export async function withdrawLearner(activity: ReadyActivity, learner: string): Promise<void> {
  await withdraw(participantId(await requireClassmates(activity, [learner]), learner));
}
