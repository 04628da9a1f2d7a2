// Fields are named one by one, so that a new secret in a document stays out of the export.
import { isCorrect, toPublicItem } from '../../../shared/assessment';
import type { ServerEvent } from '../../../shared/attempt';
import { gameOf } from '../../../shared/games';
import { joinRecords, talliesIn } from '../../../shared/learner';
import { REPORTED } from '../../../shared/rules';
import { answersAt, askedAt, labelsOf, type Occasion } from '../../../shared/studies';
import type { Span } from '../../../shared/term';
import { Activities } from '../../core/activities';
import {
  Attempts,
  SetAside,
  firstMarkAt,
  formsOf,
  partsOf,
  readLog,
  withLog,
  type Attempt,
  type TimedAttempt,
} from '../../core/attempts';
import { Groups, Members, memberId } from '../../core/courses';
import { Grades } from '../../core/grades';
import { Rooms } from '../races';
import { Participants, Slips, Studies, guardianVersionOf, type Participant, type Study } from '../studies';
import { attemptFilter } from './holdings';

/** A teacher is not told a learner's condition, nor what they told the researchers in a study's survey. */
type Reader = 'teacher' | 'administrator';

const WITHHELD =
  'The condition and the answers to the study’s own survey are not shown to teachers. Whoever runs this ' +
  'Playproof server can give them, with the command "npx playproof privacy export".';

/** Only the questions that were answered, and no key: the learner may still have a test to take. */
async function testsOf(attempt: Attempt): Promise<object[]> {
  const forms = await formsOf(attempt);
  const { answers: first, retakes } = attempt.progress;
  const sittings = [...Object.entries(first).map(([name, answers]) => ({ name, answers })), ...retakes];
  return sittings.flatMap(({ name, answers }) =>
    answers.map((answer, index) => {
      const [item, first] = [forms[name]![index]!, firstMarkAt(attempt.corrected, name, index)];
      const marks = first !== undefined && { rightAtFirst: first, rightNow: isCorrect(item, answer) };
      return { test: name, question: toPublicItem(item), answer, ...marks };
    }),
  );
}

const withoutKeys = (event: ServerEvent): object =>
  event.type === 'correct-key' ? { type: event.type, slot: event.slot } : event;

/** What the learner model knows: a tally of all answers, and one for each skill and item. */
function recordOf(attempts: Attempt[]): object[] {
  // A term's share only repeats its visits'.
  const parts = attempts.flatMap(({ activity, kind, share }) =>
    activity && kind !== 'term' ? partsOf(share) : [],
  );
  return [...joinRecords(parts.map(talliesIn))].map(([of, { atMs, ...tally }]) => ({
    of,
    ...tally,
    lastAt: new Date(atMs),
  }));
}

const timesOf = (spans: Span[]): object[] =>
  spans.map(([from, to]) => ({ from: new Date(from), to: new Date(to) }));

async function describeAttempt(attempt: TimedAttempt, title: string): Promise<object> {
  const { _id, game, startedAt, seenAt, dueAt, scores, skills, progress } = attempt;
  const log = [];
  for await (const { at, events, added, refused } of readLog(_id))
    log.push({ at, events, addedByServer: added?.map(withoutKeys), refused });
  const setAside = await SetAside.find({ attempt: _id }, { _id: 0, at: 1, events: 1, code: 1 }).lean();
  const { settings, exceptions, survey } = progress;
  const { tooFast } = attempt.timing.pace;
  const results = {
    scores,
    ...(attempt.corrected && { scoresAsFirstMarked: attempt.corrected.firstScores }),
    skills,
    tests: await testsOf(attempt),
    survey,
    tooFast,
    ...(attempt.kind && { kind: attempt.kind }),
    ...(attempt.spans && { practised: timesOf(attempt.spans) }),
    ...(attempt.collected && { practisedForCollection: timesOf(attempt.collected.spans) }),
    ...(gameOf(settings).reported && { gameScores: REPORTED }),
  };
  return { activity: title, game, startedAt, seenAt, dueAt, settings, exceptions, ...results, log, setAside };
}

function consentOf(study: Study, participant: Participant): object {
  const { status, consentVersion, answeredAt, assented, guardianAt, slipYes, slipNo } = participant;
  const { title, contact } = study.protocol;
  const guardianVersion = guardianVersionOf(study, participant);
  const bySlip = {
    guardianYesBySlip: slipYes && { at: slipYes.at, version: slipYes.version },
    guardianNoBySlip: slipNo,
  };
  return {
    study: title,
    contact,
    status,
    consentVersion,
    answeredAt,
    assented,
    guardianAt,
    guardianVersion,
    ...bySlip,
  };
}

/** `survey` is as it is stored, and `surveyInWords` is the same for a person to read. */
function researchOf({ protocol }: Study, participant: Participant): object {
  const { condition, stratum, survey, surveyBefore } = participant;
  const inWords = (occasion: Occasion): object[] => {
    const asked = askedAt(protocol, occasion);
    return answersAt(participant, occasion).map((answer, i) => ({
      question: asked[i]!.prompt,
      answer: typeof answer === 'number' ? labelsOf(asked[i]!)[answer] : answer,
    }));
  };
  return {
    condition: condition === null ? null : protocol.conditions[condition]!.name,
    stratum,
    survey,
    surveyInWords: survey ? inWords('after') : null,
    ...(surveyBefore && { surveyBefore, surveyBeforeInWords: inWords('before') }),
  };
}

async function studiesOf(course: string, learner: string, reader: Reader): Promise<object[]> {
  const described = [];
  for (const participant of await Participants.find({ course, learner }).lean()) {
    const study = await Studies.findById(participant.study).lean();
    // A study that is being deleted takes its records with it.
    if (!study) continue;
    const research = reader === 'teacher' ? { withheld: WITHHELD } : researchOf(study, participant);
    described.push({ ...consentOf(study, participant), ...research });
  }
  return described;
}

/** Without their codes, with which a reader could answer as the guardian. */
async function slipsOf(course: string, learner: string): Promise<object[]> {
  const slips = await Slips.find({ course, learner }).lean();
  const studies = await Studies.find({ _id: { $in: slips.map(({ study }) => study) } }).lean();
  return studies.map(({ _id, protocol }) => ({
    study: protocol.title,
    issuedAt: slips.find(({ study }) => study === _id)!.issuedAt,
  }));
}

async function describeCourse(course: string, learner: string, reader: Reader): Promise<object> {
  const activities = await Activities.find({ course }, { title: 1 }).lean();
  const titleOf = (id: string | null): string => activities.find(({ _id }) => _id === id)?.title ?? 'Preview';
  const ids = activities.map(({ _id }) => _id);
  const memberFields =
    '-_id sub name tester enrolled staff leftOut seenOn joinedAt group supports wears told';
  const [member, stored, grades, rooms] = await Promise.all([
    Members.findById(memberId(course, learner), memberFields).lean(),
    Attempts.find(attemptFilter({ course, learners: [learner] }, ids))
      .sort({ startedAt: 1 })
      .lean(),
    Grades.find({ activity: { $in: ids }, learner }).lean(),
    Rooms.find({ activity: { $in: ids }, 'seats.learner': learner }).lean(),
  ]);
  const attempts = await Promise.all(stored.map(withLog));
  const group = member?.group && (await Groups.findById(member.group, '-_id name levels').lean());
  return {
    course,
    member: member && { ...member, group },
    record: recordOf(attempts),
    attempts: await Promise.all(
      attempts.map((attempt) => describeAttempt(attempt, titleOf(attempt.activity))),
    ),
    grades: grades.map(({ activity, score, complete, workedAt, late, state, deliveredScore }) => {
      return { activity: titleOf(activity), score, complete, workedAt, late, state, deliveredScore };
    }),
    liveRaces: rooms.map(({ activity, changedAt, seats }) => ({
      activity: titleOf(activity),
      at: new Date(changedAt),
      ship: seats.find((seat) => seat.learner === learner)!.name,
    })),
    studies: await studiesOf(course, learner, reader),
    guardianSlips: await slipsOf(course, learner),
  };
}

/** What these courses hold of one learner, as JSON that a person can read. */
export async function exportLearner(learner: string, courses: string[], reader: Reader): Promise<string> {
  const described = [];
  for (const course of courses) described.push(await describeCourse(course, learner, reader));
  return `${JSON.stringify({ exportedAt: new Date(), learner, courses: described }, null, 2)}\n`;
}
