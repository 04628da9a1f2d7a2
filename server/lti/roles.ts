import { ROLE_PREFIX, TEST_USER_ROLE } from '../../config/lti';
import type { Role } from '../../shared/api';

const SITE_ADMINISTRATORS = [
  'institution/person#Administrator',
  'system/person#Administrator',
  'system/person#SysAdmin',
];

/** LTI Core A.2.3: `membership#Learner`, a sub-role such as `membership/Learner#GuestLearner`, or a bare name. */
function courseRoleOf(uri: string): string | undefined {
  if (/^\w+$/.test(uri)) return uri;
  return uri.startsWith(ROLE_PREFIX)
    ? /^membership[#/](\w+)/.exec(uri.slice(ROLE_PREFIX.length))?.[1]
    : undefined;
}

/** Only a role in the course opens the course's data. An institution's Instructor may teach somewhere else. */
export function roleOf(uris: readonly string[]): Role {
  const inCourse = new Set(uris.map(courseRoleOf));
  const has = (...names: string[]): boolean => names.some((name) => inCourse.has(name));
  if (has('Instructor', 'TeachingAssistant', 'Administrator', 'Manager')) return 'teacher';
  if (has('ContentDeveloper')) return 'designer';
  if (has('Learner')) return uris.includes(TEST_USER_ROLE) ? 'tester' : 'learner';
  return SITE_ADMINISTRATORS.some((name) => uris.includes(ROLE_PREFIX + name)) ? 'designer' : 'guest';
}
