import type { Route } from '../sessions/route';

export const raceRoutes: Route[] = [];
