import type { Route } from '../sessions/route';

export const studyRoutes: Route[] = [];
