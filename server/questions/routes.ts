import type { Route } from '../sessions/route';

export const questionRoutes: Route[] = [];
