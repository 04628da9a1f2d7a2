import type { Route } from '../sessions/route';

export const leaderboardRoutes: Route[] = [];
