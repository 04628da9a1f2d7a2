import type { Request, Response } from 'express';
import { z } from 'zod';
import type { Boot } from '../../shared/api';
import { hiddenFields, html, jsonBlock } from '../http/html';
import { sendNotice, sendPage } from '../http/page';
import { PLAYERS } from '../sessions/route';
import { signSession } from '../sessions/token';
import type { Tool } from '../tool';
import { admit } from './admit';
import { LaunchError } from './failures';
import { verifyIdToken } from './id-token';
import { storageTask } from './login';
import { COOKIE_OPTIONS, cookieOf, findLogin, proofName, spendLogin } from './logins';
import { platformById, type Platform } from './platforms';

const field = z.string().optional();
const launchSchema = z.object({
  state: field,
  id_token: field,
  proof: field,
  error: field,
  error_description: field,
});

/** Without `boot` the page is a reload, and finds its session in the browser's history entry. */
export function sendAppPage(response: Response, platform: Platform, boot?: Boot, preload?: string[]): void {
  const body = html`${boot && jsonBlock('boot', boot)}
    <div id="app"></div>
    <noscript>Playproof needs JavaScript.</noscript>`;
  sendPage(response, { title: 'Playproof', entry: 'client/main.tsx', sites: platform.sites, body, preload });
}

export async function handleLaunch(tool: Tool, request: Request, response: Response): Promise<void> {
  const { state, id_token, proof, error, error_description } = launchSchema.parse(request.body ?? {});
  if (error) throw new LaunchError('PLATFORM_REFUSED', `The LMS said: ${error_description ?? error}`);
  if (!state || !id_token)
    throw new LaunchError('NOT_A_LAUNCH', 'A launch is a POST with state and id_token.');
  const login = await findLogin(state);
  if (!login) throw new LaunchError('LOGIN_USED');
  const platform = await platformById(login.platform);

  if (login.storageTarget && proof === undefined) {
    const form = html`<form id="relaunch" method="post">
      ${hiddenFields({ state, id_token, proof: '' })}
    </form>`;
    return sendNotice(
      response,
      'Opening Playproof',
      html`${jsonBlock('storage-task', storageTask(platform, login))}${form}`,
    );
  }
  // A stored proof counts only from our own page: another site could post one that it had got for itself.
  const ownPage = request.get('origin') === tool.url;
  const shown = login.storageTarget ? ownPage && proof : cookieOf(request, proofName(login));
  if (shown !== login.proof)
    throw new LaunchError('OTHER_BROWSER', 'The launch came back without the proof that its login set.');
  if (!(await spendLogin(login))) throw new LaunchError('LOGIN_USED');
  response.clearCookie(proofName(login), COOKIE_OPTIONS);

  const { session, focus, game } = await admit(
    platform,
    await verifyIdToken(tool, platform, id_token, login.nonce),
  );
  const boot: Boot = {
    session: await signSession(tool.sessionKey, session),
    role: session.role,
    purpose: session.pick ? 'pick' : 'open',
    path: `/app/${platform._id}`,
    focus,
  };
  sendAppPage(
    response,
    platform,
    boot,
    game && PLAYERS.includes(session.role) ? [`client/games/${game}/index.tsx`] : [],
  );
}
