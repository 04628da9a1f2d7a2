import type { Express } from 'express';
import { apiRouter } from './api';
import { databaseTimeMs } from './database/connect';
import { createBaseApp } from './http/base-app';
import { html } from './http/html';
import { sendNotice } from './http/page';
import { LaunchError, sendFailurePage } from './lti/failures';
import { ltiRouter } from './lti/routes';
import { researchPages } from './research/pages';
import { playtestPages } from './studies/playtest';
import type { Tool } from './tool';

export function createApp(tool: Tool): Express {
  const app = createBaseApp(tool.viteUrl);
  app.use('/api', apiRouter(tool));
  app.use(ltiRouter(tool), researchPages(tool), playtestPages(tool));
  app.get('/healthz', async (_request, response) => {
    const ok = await databaseTimeMs().then(
      () => true,
      () => false,
    );
    response.status(ok ? 200 : 503).json({ ok });
  });
  app.get('/', (_request, response) => {
    const sandbox =
      tool.sandboxPort &&
      html`<a class="button primary" href="http://127.0.0.1:${tool.sandboxPort}/"
        >Open the sandbox course</a
      >`;
    sendNotice(
      response,
      'Playproof is running',
      html`<p>Its games open from a course in Canvas or Moodle.</p>
        ${sandbox}`,
    );
  });
  app.use(() => {
    throw new LaunchError('NO_PAGE');
  });
  return app.use(sendFailurePage);
}
