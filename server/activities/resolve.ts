import type { ActivitySettings } from '../../shared/attempt';
import { gradedForStudy } from '../../shared/studies';
import { idOf, randomId } from '../database/ids';
import { insertOnce } from '../database/model';
import type { LinkParameters } from './link-parameters';
import { Activities, type Activity } from './model';

/** A link as one launch describes it. */
export interface LaunchedLink extends Pick<
  Activity,
  'platform' | 'course' | 'title' | 'lineItem' | 'rosterUrl'
> {
  resourceLinkId: string;
  parameters: LinkParameters;
  /** The courses that this one was copied from, newest first. */
  sourceCourses: string[];
}

/** The activity that the link was copied from, whose settings may have been edited since it was made. */
async function sourceOf(link: LaunchedLink): Promise<Activity | undefined> {
  const { platform, title, parameters, sourceCourses } = link;
  // A link made by hand has no mark of its own, so it is matched by title, and only in a source course.
  const scope = parameters.unique ? {} : { title, course: { $in: sourceCourses } };
  const candidates = await Activities.find({ platform, origin: parameters.origin, ...scope })
    .sort({ editedAt: -1 })
    .lean();
  const courses = [link.course, ...sourceCourses];
  const nearest = courses
    .map((course) => candidates.find((activity) => activity.course === course))
    .find(Boolean);
  return nearest ?? candidates[0];
}

export async function saveSettings(
  activityId: string,
  settings: ActivitySettings,
  origin?: string,
): Promise<void> {
  await Activities.updateOne(
    { _id: activityId },
    {
      $set: { settings, editedAt: new Date(), regrade: randomId(), ...(origin && { origin }) },
      $inc: { revision: 1 },
    },
  );
}

/** Finds or makes the link's activity, and brings it up to date with the launch. Anyone may launch first. */
export async function resolveActivity(link: LaunchedLink): Promise<Activity> {
  const { platform, course, title, parameters } = link;
  const _id = idOf('activity', course, link.resourceLinkId);
  const known = await Activities.findById(_id).lean();
  if (!known) {
    const source = await sourceOf(link);
    const settings = source?.settings ?? parameters.settings;
    const { lineItem, rosterUrl } = link;
    const facts = { platform, course, title, lineItem, rosterUrl, origin: parameters.origin };
    const activity = {
      _id,
      ...facts,
      ...(source && { copiedFrom: source._id }),
      settings,
      revision: 1,
      editedAt: new Date(),
    };
    return (await insertOnce(Activities, activity)) ? activity : resolveActivity(link);
  }

  // The teacher has picked the link's content again in the LMS, or changed its parameters.
  if (parameters.origin !== known.origin && parameters.settings) {
    const settings = known.study ? gradedForStudy(parameters.settings) : parameters.settings;
    await saveSettings(_id, settings, parameters.origin);
    return resolveActivity(link);
  }
  // Not every launch names the services, so a missing address leaves the known one alone.
  const current = {
    title,
    lineItem: link.lineItem ?? known.lineItem,
    rosterUrl: link.rosterUrl ?? known.rosterUrl,
  };
  const newColumn = current.lineItem !== known.lineItem;
  if (newColumn || current.title !== known.title || current.rosterUrl !== known.rosterUrl) {
    await Activities.updateOne({ _id }, { ...current, ...(newColumn && { regrade: randomId() }) });
  }
  return { ...known, ...current };
}
