import { setTimeout as sleep } from 'node:timers/promises';
import LinkHeader from 'http-link-header';
import { z } from 'zod';
import { MEDIA, SCOPE } from '../../config/lti';
import type { Person } from '../courses/members';
import type { Tool } from '../tool';
import { callService } from './access-tokens';
import { idSchema, nameFields, nameOf } from './claims';
import { LmsError, type LmsReply } from './lms-request';
import type { Platform } from './platforms';
import { roleOf } from './roles';

const MAX_PAGES = 400;
const RETRY_WAITS_MS = [500, 1500];

const pageSchema = z.object({
  members: z.array(
    z.object({
      user_id: idSchema,
      roles: z.array(z.string()),
      status: z.string().default('Active'),
      ...nameFields,
    }),
  ),
});

async function fetchPage(
  tool: Tool,
  platform: Platform,
  url: string,
  waitsMs = RETRY_WAITS_MS,
): Promise<LmsReply> {
  try {
    const [headers, signal] = [{ Accept: MEDIA.roster }, AbortSignal.timeout(tool.lmsTimeoutMs)];
    return await callService(tool, platform, {
      service: 'roster',
      scope: SCOPE.roster,
      url,
      headers,
      signal,
    });
  } catch (error) {
    const passing =
      error instanceof LmsError && (error.status === null || error.status === 429 || error.status >= 500);
    if (!passing || waitsMs.length === 0) throw error;
    await sleep(waitsMs[0]);
    return fetchPage(tool, platform, url, waitsMs.slice(1));
  }
}

/** The access token goes with each page, so the next one must be on the same site. */
function nextPage({ headers }: LmsReply, url: string): string | undefined {
  let next: URL | undefined;
  try {
    const link = LinkHeader.parse(headers.get('link') ?? '').rel('next')[0];
    next = link && new URL(link.uri, url);
  } catch {
    throw new LmsError('roster', null, 'its link to the next page cannot be read');
  }
  if (next && next.origin !== new URL(url).origin)
    throw new LmsError('roster', null, 'its next page is on another site');
  return next?.href;
}

/** Names and Role Provisioning 2.4.2: every page, or an `LmsError`. Never half a class. */
export async function fetchRoster(tool: Tool, platform: Platform, firstUrl: string): Promise<Person[]> {
  const people: Person[] = [];
  const seen = new Set<string>();
  for (let url: string | undefined = firstUrl; url;) {
    if (seen.has(url) || seen.size === MAX_PAGES) throw new LmsError('roster', null, 'its pages do not end');
    seen.add(url);
    const reply = await fetchPage(tool, platform, url);
    const page = pageSchema.safeParse(reply.json()).data;
    if (!page) throw new LmsError('roster', null, 'the reply is not a class list');
    for (const member of page.members.filter(({ status }) => status === 'Active')) {
      people.push({ sub: member.user_id, name: nameOf(member), role: roleOf(member.roles) });
    }
    url = nextPage(reply, url);
  }
  return people;
}
