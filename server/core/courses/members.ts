import type { Wears } from '../../../shared/collection';
import { SUPPORTS, type Support } from '../../../shared/rules';
import { defineModel, idOf, mixed, nullable, optional, type DocumentOf } from '../../base/database';
import type { Person } from '../../lms';
import { scopeFilter, type Scope } from './scope';

/** A learner in a course. It is the only place that holds a name or the LMS's id for a person. */
export const Members = defineModel(
  'members',
  {
    _id: String,
    course: String,
    learner: String,
    sub: String,
    name: nullable(String),
    tester: Boolean,
    /** False once the LMS's class list no longer has them. */
    enrolled: Boolean,
    /** Their last launch was as a teacher. Moodle's class list calls a non-editing teacher a learner. */
    staff: optional(Boolean),
    /** A teacher says that they are no learner, whatever the LMS does. They count as its test student does. */
    leftOut: optional(Boolean),
    /** The id of their group. */
    group: optional(String),
    /** Read it through `supportsOf`. */
    supports: optional([String]),
    /** The day of their last launch, or else the day that a class list first named them. Retention counts from it. */
    seenOn: optional(Date),
    /** When a launch or a class list first named them. They owe no Practice from before. */
    joinedAt: optional(Date),
    /** What they have chosen from their collection, and how many of its awards they have been shown. */
    wears: optional(mixed<Wears>()),
    told: optional(Number),
  },
  [{ course: 1 }],
);
export type Member = DocumentOf<typeof Members>;

/** In their usual order, so that two lists can be compared. */
export const supportsOf = (member: Pick<Member, 'supports'> | null): Support[] =>
  SUPPORTS.filter((support) => member?.supports?.includes(support));

export const learnerId = (platform: string, sub: string): string => idOf('learner', platform, sub);
export const memberId = (course: string, learner: string): string => idOf('member', course, learner);

/** Midnight, UTC. A second launch on the same day then changes nothing, and so writes nothing. */
const today = (): Date => new Date(new Date().setUTCHours(0, 0, 0, 0));

/** In the order of the alphabet, with 2 before 10. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

type Nameable = Pick<Member, 'name' | 'sub'>;

const shortId = ({ sub }: Nameable): string => sub.slice(-6);

/** An LMS may withhold names. The stand-in stays the same, so a teacher can still follow one learner. */
export function displayName(member: Nameable): string {
  return member.name ?? `Learner ${shortId(member)}`;
}

/** `displayName` for one of `members`, with the end of their LMS id if another of them has the same name. */
export function namesAmong(members: readonly Nameable[]): (member: Nameable) => string {
  const [seen, shared] = [new Set<string | null>(), new Set<string | null>()];
  for (const { name } of members) (name !== null && seen.has(name) ? shared : seen).add(name);
  return (member) => (shared.has(member.name) ? `${member.name} (${shortId(member)})` : displayName(member));
}

/** Keeps those of `people` who play for a grade, and gives their ids. */
export async function saveMembers(
  platform: string,
  course: string,
  people: Person[],
  launched = false,
): Promise<string[]> {
  const seen = { seenOn: today() };
  const members = people
    .filter(({ role }) => role === 'learner' || role === 'tester')
    .map(({ sub, name, role }) => {
      const learner = learnerId(platform, sub);
      const facts = { course, learner, sub, tester: role === 'tester', enrolled: true, staff: false };
      const update = {
        $set: { ...facts, ...(name && { name }), ...(launched && seen) },
        $setOnInsert: { joinedAt: new Date(), ...(!name && { name }), ...(!launched && seen) },
      };
      return { updateOne: { filter: { _id: memberId(course, learner) }, update, upsert: true } };
    });
  if (members.length > 0) await Members.bulkWrite(members, { ordered: false });
  return members.map((member) => member.updateOne.filter._id);
}

/** Notes who has launched. A teacher's name is not kept. */
export async function saveVisitor(platform: string, course: string, person: Person): Promise<void> {
  if (person.role !== 'teacher') return void (await saveMembers(platform, course, [person], true));
  const learner = learnerId(platform, person.sub);
  await Members.updateOne(
    { _id: memberId(course, learner) },
    {
      $set: { staff: true, enrolled: false, seenOn: today() },
      $setOnInsert: { course, learner, sub: person.sub, name: null, tester: false },
    },
    { upsert: true },
  );
}

/** Leaves the sets that `wears` does not name. A study's volunteer is no member, so nothing is kept for them. */
export async function saveKeepsakes(
  course: string,
  learner: string,
  wears: Wears,
  told: number,
): Promise<void> {
  const $set = Object.fromEntries(Object.entries(wears).map(([set, id]) => [`wears.${set}`, id]));
  await Members.updateOne({ _id: memberId(course, learner) }, { $set, $max: { told } });
}

/** Gives a date to those of the course who were stored without one, so that their days begin to count. */
export async function dateMembers(course: string, except: string[]): Promise<void> {
  await Members.updateMany(
    { course, seenOn: { $exists: false }, learner: { $nin: except } },
    { seenOn: today() },
  );
}

export async function eraseMembers(scope: Scope): Promise<void> {
  await Members.deleteMany(scopeFilter(scope));
}

/** Someone who is in both courses keeps their record in `into`, which takes from the other whatever it lacks. */
export async function copyMembers(from: string, into: string): Promise<void> {
  for (const member of await Members.find({ course: from }).lean()) {
    const _id = memberId(into, member.learner);
    const known = await Members.findById(_id).lean();
    const joined = { ...member, ...known, _id, course: into, name: known?.name ?? member.name };
    if (member.supports) joined.supports = [...new Set([...member.supports, ...supportsOf(known)])];
    if (member.wears) joined.wears = { ...member.wears, ...known?.wears };
    if (member.told) joined.told = Math.max(member.told, joined.told!);
    if (member.seenOn && member.seenOn > joined.seenOn!) joined.seenOn = member.seenOn;
    await Members.replaceOne({ _id }, joined, { upsert: true });
  }
}
