import type { Route } from '../sessions/route';

export const assessmentRoutes: Route[] = [];
