// What the first screen does without. `fetchLater` gets it soon after, so that it is there if the network goes.
import type { ComponentChildren, VNode } from 'preact';
import { lazy, type Lazy } from '../kit';
import { Loaded } from '../kit/network';

export const raceParts = lazy(() => import('./OwnRace'));
export const cupParts = lazy(() => import('./cups'));
export const liveParts = lazy(() => import('./live/LiveRace'));
export const factParts = lazy(() => import('./FactMap'));
export const ownParts = lazy(() => import('./own'));
export const explanations = lazy(() => import('./fuel/explain'));

export function fetchLater(...parts: Lazy<unknown>[]): void {
  // `Later` reports a failure, once the part is wanted.
  for (const part of parts) part.load().catch(() => {});
}

export function Later<Module>(props: {
  part: Lazy<Module>;
  children(module: Module): ComponentChildren;
}): VNode {
  const { module, failed } = props.part.use(true);
  if (failed) return <Loaded load={props.part.load}>{props.children}</Loaded>;
  return <>{module && props.children(module)}</>;
}
