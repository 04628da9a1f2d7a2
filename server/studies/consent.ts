import { consentSchema, type Invitation } from '../../shared/api';
import type { ReadyActivity } from '../activities/model';
import { attemptId } from '../attempts/id';
import { Attempts } from '../attempts/model';
import { insertOnce } from '../database/model';
import { ApiError } from '../http/errors';
import { PLAYTEST, Participants, Studies, type Participant, type Study } from './model';
import { waitingParticipant } from './participants';
import { isInvited, takesPartIn, type Standing } from './place';
import { assign } from './seating';

/** Anyone may open a playtest link, so it must not be able to fill the database. */
export const MAX_VOLUNTEERS = 5000;

export function invitationOf(
  { study, participant }: Standing,
  activity: ReadyActivity,
  learner: string,
): Invitation {
  const { title, purpose, contact, consent, questions } = study.protocol;
  const [volunteer, enrolled] = [activity.platform === PLAYTEST, takesPartIn(participant, activity)];
  const link = study.playtest && `/playtest/${study.playtest}`;
  return {
    title,
    purpose,
    contact,
    consent,
    revision: study.revision,
    enrolled,
    guardianMissing: consent.guardian && !volunteer && !participant?.guardianAt,
    questions: enrolled && !participant!.survey ? questions : [],
    volunteer: volunteer ? { link, withdrawalCode: learner } : null,
  };
}

const changed = (): ApiError =>
  new ApiError(409, 'STUDY_CHANGED', 'The study has just been changed. Please read it again.');

/** The write that fixes the protocol also proves that it is still the one that the learner read. */
async function freeze({ _id, revision, frozenAt }: Study): Promise<void> {
  if (frozenAt) return;
  const { matchedCount } = await Studies.updateOne(
    { _id, revision },
    [{ $set: { frozenAt: { $ifNull: ['$frozenAt', '$$NOW'] } } }],
    { updatePipeline: true },
  );
  if (matchedCount === 0) throw changed();
}

async function requireRoom({ playtest }: Study, { course }: Participant): Promise<void> {
  if (!playtest) throw new ApiError(409, 'PLAYTEST_ENDED', 'This playtest has ended.');
  if ((await Participants.countDocuments({ course })) >= MAX_VOLUNTEERS)
    throw new ApiError(409, 'PLAYTEST_FULL', `A playtest takes at most ${MAX_VOLUNTEERS} volunteers.`);
}

async function enrolled(
  study: Study,
  asked: Participant,
  answer: ReturnType<typeof consentSchema.parse>,
): Promise<Participant> {
  const { consent } = study.protocol;
  const guardianAt = asked.volunteer && answer.guardianAgrees ? new Date() : asked.guardianAt;
  if (answer.revision !== study.revision) throw changed();
  if (consent.guardian && !guardianAt)
    throw new ApiError(409, 'NO_GUARDIAN', 'A parent or guardian has to agree first.');
  if (consent.assent !== null && !answer.assents)
    throw new ApiError(409, 'NO_ASSENT', 'The child has to agree too.');
  await freeze(study);
  const condition = await assign(study, asked.course, asked.learner);
  return { ...asked, status: 'enrolled', condition, guardianAt, assented: consent.assent !== null };
}

/** The first answer stands, so a repeated request changes nothing. */
export async function answerInvitation(
  standing: Standing,
  activity: ReadyActivity,
  learner: string,
  body: unknown,
): Promise<void> {
  const answer = consentSchema.parse(body);
  // Whoever began before the study came has seen the tests.
  if (!isInvited(standing, activity) || (await Attempts.exists({ _id: attemptId(activity, learner) })))
    return;
  const { study, participant } = standing;
  const asked = {
    ...waitingParticipant(study._id, activity, learner),
    guardianAt: participant?.guardianAt ?? null,
  };
  if (asked.volunteer) await requireRoom(study, asked);
  const answered: Participant = {
    ...(answer.agrees ? await enrolled(study, asked, answer) : { ...asked, status: 'declined' }),
    consentVersion: study.protocol.consent.version,
    answeredAt: new Date(),
  };
  if (!(await insertOnce(Participants, answered)))
    await Participants.updateOne({ _id: answered._id, status: 'waiting' }, answered);
}
