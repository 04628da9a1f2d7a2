import type { Request, Response } from 'express';
import { z } from 'zod';
import { toolUrls } from '../../config/tool';
import type { StorageTask } from '../../shared/api';
import type { Locale } from '../../shared/locale';
import { html, jsonBlock, type Html } from '../http/html';
import { sendNotice } from '../http/page';
import type { Tool } from '../tool';
import { LaunchError } from './failures';
import { COOKIE_OPTIONS, beginLogin, cookieOf, proofName, type Login } from './logins';
import { authenticationQuery } from './ltijs';
import { browserLocale, messages } from './messages';
import { Platforms, allowsSite, type Platform } from './platforms';

const PROBE_COOKIE = '__Host-playproof-probe';

/** 1EdTech Security Framework 5.1.1.1. `target_link_uri` is not read: every launch goes to one URL. */
export const loginSchema = z.object({
  iss: z.string().min(1),
  login_hint: z.string().min(1),
  client_id: z.string().optional(),
  lti_message_hint: z.string().optional(),
  lti_deployment_id: z.string().optional(),
  lti_storage_target: z.string().optional(),
});

type LoginRequest = z.infer<typeof loginSchema>;

async function platformFor({ iss, client_id, lti_deployment_id }: LoginRequest): Promise<Platform> {
  const all = await Platforms.find({
    issuer: iss,
    active: true,
    ...(client_id && { clientId: client_id }),
  }).lean();
  const fitting =
    all.length > 1 ? all.filter(({ deployments }) => deployments.includes(lti_deployment_id ?? '')) : all;
  if (fitting.length === 1) return fitting[0]!;
  throw new LaunchError(
    'UNKNOWN_PLATFORM',
    all.length > 1
      ? `Several platforms have the issuer ${iss}, and the login names no client id.`
      : `No platform has the issuer ${iss}${client_id ? ` and the client id ${client_id}` : ''}. Register it with “playproof platform add”.`,
  );
}

const loginPath = (query: object): string => `/lti/login?${new URLSearchParams({ ...query })}`;

/** The platform's hint works once, so this must be offered before the browser is sent on to the platform. */
function newWindowOffer(login: LoginRequest, locale: Locale): Html {
  const t = messages[locale];
  return html`<p>${t.needsWindow}</p>
    <a class="button primary" target="_blank" href="${loginPath(login)}">${t.openWindow}</a>`;
}

function framingSite(request: Request): string | null {
  const source = [request.get('origin'), request.get('referer')].find((url) => url && URL.canParse(url));
  return source ? new URL(source).origin : null;
}

async function authenticationUrl(
  tool: Tool,
  platform: Platform,
  request: LoginRequest,
  login: Login,
): Promise<string> {
  const url = new URL(platform.authUrl);
  const query = await authenticationQuery(
    platform,
    { ...request, target_link_uri: toolUrls(tool.url).launch },
    login._id,
    login.nonce,
  );
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}

export function storageTask(platform: Platform, login: Login): StorageTask {
  return {
    target: login.storageTarget!,
    origin: new URL(platform.authUrl).origin,
    key: `playproof-${login._id}`,
  };
}

/** Ties the login to this browser by a partitioned cookie, else by the LMS's storage, else in a new window. */
export async function handleLogin(tool: Tool, request: Request, response: Response): Promise<void> {
  const parsed = loginSchema.safeParse({ ...request.query, ...request.body });
  if (!parsed.success) throw new LaunchError('NOT_A_LAUNCH', 'A login needs one iss and one login_hint.');
  const asked = parsed.data;
  const platform = await platformFor(asked);
  const framed = request.get('sec-fetch-dest') === 'iframe';
  const locale = browserLocale(request);
  const t = messages[locale];

  const site = framed ? framingSite(request) : null;
  if (site && site !== tool.url && !allowsSite(platform, site)) {
    const fix = `playproof platform edit ${platform._id} --add-site ${site}`;
    const advice = html`<p class="fine-print" lang="en">
      For the administrator: this site may not frame Playproof. To allow it, run <code>${fix}</code>
    </p>`;
    return sendNotice(response, t.ready, html`${newWindowOffer(asked, locale)}${advice}`, locale);
  }

  if (!framed || cookieOf(request, PROBE_COOKIE)) {
    const login = await beginLogin(platform._id, null);
    response.cookie(proofName(login), login.proof, COOKIE_OPTIONS);
    return response.redirect(await authenticationUrl(tool, platform, asked, login));
  }
  if (!request.query.probed) {
    return response
      .cookie(PROBE_COOKIE, '1', COOKIE_OPTIONS)
      .redirect(303, loginPath({ ...asked, probed: 1 }));
  }
  if (!asked.lti_storage_target) return sendNotice(response, t.ready, newWindowOffer(asked, locale), locale);

  const login = await beginLogin(platform._id, asked.lti_storage_target);
  const put = { value: login.proof, next: await authenticationUrl(tool, platform, asked, login) };
  const task = jsonBlock('storage-task', { ...storageTask(platform, login), put });
  sendNotice(
    response,
    t.opening,
    html`${task}
      <div id="fallback" hidden>${newWindowOffer(asked, locale)}</div>`,
    locale,
    platform.sites,
  );
}
