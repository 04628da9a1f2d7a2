import type { Route } from '../sessions/route';

export const exportRoutes: Route[] = [];
