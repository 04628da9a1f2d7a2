import { createContext } from 'preact';
import type { DashboardQuery } from '../../../shared/api';

/** What every part of the dashboard can do, and how it is being shown. */
export interface View {
  hideNames: boolean;
  /** In the printed report nothing is folded away, and nothing is a button. */
  report: boolean;
  openLearner(attempt: string): void;
}

export const ViewContext = createContext<View>({ hideNames: false, report: false, openLearner() {} });

export function withQuery(path: string, query: Partial<DashboardQuery>): string {
  return `${path}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;
}
