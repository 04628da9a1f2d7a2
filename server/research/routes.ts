import type { Route } from '../sessions/route';

export const researchRoutes: Route[] = [];
