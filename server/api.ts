import { Router } from 'express';
import { activityRoutes } from './activities/routes';
import { attemptRoutes } from './attempts/routes';
import { courseRoutes } from './courses/routes';
import { demoRoute } from './demo/route';
import { gradeRoutes } from './grades/routes';
import { ApiError, sendApiError } from './http/errors';
import { insightRoutes } from './insights/routes';
import { guarded, type Route } from './sessions/route';
import { raceRoutes } from './races/routes';
import { leaderboardRoutes } from './leaderboard/routes';
import { assessmentRoutes } from './assessment/routes';
import { questionRoutes } from './questions/routes';
import { exportRoutes } from './exports/routes';
import { privacyRoutes } from './privacy/routes';
import { researchRoutes } from './research/routes';
import { studyRoutes } from './studies/routes';
import type { Tool } from './tool';

export const routes: Route[] = [
  ...activityRoutes,
  ...attemptRoutes,
  ...courseRoutes,
  ...gradeRoutes,
  ...insightRoutes,
  demoRoute,
  ...questionRoutes,
  ...assessmentRoutes,
  ...leaderboardRoutes,
  ...raceRoutes,
  ...studyRoutes,
  ...researchRoutes,
  ...exportRoutes,
  ...privacyRoutes,
];

export function apiRouter(tool: Tool): Router {
  const router = Router();
  for (const route of routes) router[route.method](route.path, guarded(tool, route));
  router.use(() => {
    throw new ApiError(404, 'NO_ROUTE', 'There is no such route.');
  });
  return router.use(sendApiError);
}
