import { ancova, type AncovaResult } from './ancova';
import { mean, sd, type Figure } from './describe';
import { completePairs, type Scores } from './pairs';
import { welch, type WelchResult } from './welch';

export interface GroupsResult {
  groups: { name: string; n: number; meanPre: Figure; meanPost: Figure; meanGain: Figure; sdGain: Figure }[];
  /** Null for three groups. */
  welch: WelchResult | null;
  ancova: AncovaResult;
}

/** Compares the gains of two or three groups. */
export function groups(input: { groups: readonly (Scores & { name: string })[] }): GroupsResult {
  const count = input.groups.length;
  if (count !== 2 && count !== 3) throw new RangeError(`Two or three groups can be compared, not ${count}.`);
  const pairs = input.groups.map(completePairs);
  return {
    groups: pairs.map(({ pre, post, gains }, i) => ({
      name: input.groups[i]!.name,
      n: gains.length,
      meanPre: mean(pre),
      meanPost: mean(post),
      meanGain: mean(gains),
      sdGain: sd(gains),
    })),
    welch: count === 2 ? welch(pairs[0]!.gains, pairs[1]!.gains) : null,
    ancova: ancova(pairs),
  };
}
