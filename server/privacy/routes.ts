import type { Route } from '../sessions/route';

export const privacyRoutes: Route[] = [];
