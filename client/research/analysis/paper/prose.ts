// The sentences that only a paper needs. Each says what the protocol or the data holds, and no more.
import type { AnalysisReply } from '../../../../shared/api';
import { gameOf } from '../../../../shared/games';
import { sumOf } from '../../../../shared/lists';
import { hasTests, termWeeksOf, type Protocol } from '../../../../shared/studies';
import { counted, formatShare } from '../../../ui/format';
import { formatNumber } from '../numbers';
import { list, measureOf, quoted } from '../outcomes';

const joined = (sentences: (string | false)[]): string => sentences.filter(Boolean).join(' ');

function designOf({ factors, conditions, assignment, stratified }: Protocol): string {
  if (conditions.length === 1) return 'There was one condition, and no control group.';
  const who =
    assignment === 'class'
      ? 'Whole classes were assigned at random, in permuted blocks,'
      : `Learners were assigned at random within their classes, in permuted blocks${stratified ? ' with minimisation on the pre-test' : ''},`;
  if (!factors) return `${who} to ${list.format(conditions.map(({ name }) => quoted(name)))}.`;
  const crossed = factors.map(
    ({ name, levels }) => `${name} (${levels.map((level) => quoted(level.name)).join(', ')})`,
  );
  return `${who} to the ${conditions.length} cells of ${crossed.join(' × ')}.`;
}

export function participantsOf(protocol: Protocol, { flow, classes, volunteers }: AnalysisReply): string {
  const { version, assent, guardian } = protocol.consent;
  const [assigned, withdrew] = [sumOf(flow, (own) => own.assigned), sumOf(flow, (own) => own.withdrew)];
  const further = [assent !== null && 'the child’s assent', guardian && 'a guardian’s consent'].filter(
    (each) => each !== false,
  );
  return joined([
    `The study of ${gameOf(protocol).title} gave ${counted(assigned, 'learner')} a condition.`,
    designOf(protocol),
    `Of the learners, ${withdrew} withdrew and ${assigned - withdrew} remained, in ${classes} ${classes === 1 ? 'class' : 'classes'}.`,
    volunteers > 0 &&
      `These include ${counted(volunteers, 'volunteer')} from outside any class, counted as one class.`,
    `Each agreed to version ${quoted(version)} of the consent text${further.length > 0 ? `, with ${list.format(further)} on record` : ''}.`,
  ]);
}

export function attritionOf(protocol: Protocol, { flow, primary }: AnalysisReply): string {
  const assigned = sumOf(flow, (own) => own.assigned);
  const analysed = primary?.n ?? sumOf(flow, (own) => own.analysed);
  const deviated = sumOf(flow, (own) => own.deviated);
  return joined([
    (hasTests(protocol) || primary !== null) &&
      `Of the ${assigned} who were assigned, ${analysed} had ${measureOf(primary?.outcome ?? 'post').both} and were analysed, so attrition was ${formatShare(1 - analysed / assigned)}. Nothing was imputed.`,
    deviated > 0 &&
      `${counted(deviated, 'participant')} had a deviation from the protocol, which excluded nobody.`,
  ]);
}

export function reliabilityOf({ items, subscales }: AnalysisReply): string {
  const alphas = [
    ...(['pre', 'post'] as const).map((test) => ({ ...items[test], of: `the ${test}-test` })),
    ...subscales.flatMap(({ name, numbers, occasions }) =>
      occasions.map(({ occasion, alpha, complete }) => ({
        alpha,
        n: complete,
        k: numbers.length,
        of: `${quoted(name)} ${occasion}`,
      })),
    ),
  ].flatMap(({ alpha, n, k, of }) =>
    alpha === null ? [] : `${formatNumber(alpha)} for ${of} (${k} items, n = ${n})`,
  );
  return alphas.length > 0
    ? `Cronbach’s alpha was ${list.format(alphas)}.`
    : 'The data gives no Cronbach’s alpha for any measure.';
}

/** Those that follow from the design. The cautions beside the result follow from the data. */
export function limitsOf(protocol: Protocol): string[] {
  const { assignment, conditions, hosted, lesson, primary } = protocol;
  const compares = conditions.length > 1;
  return [
    !primary && 'The protocol named no primary test, so every result is exploratory.',
    compares && 'Learners and teachers were not blind to the conditions.',
    compares &&
      assignment === 'learner' &&
      'Classmates had different conditions, and may have seen each other’s.',
    compares &&
      hasTests(protocol) &&
      !termWeeksOf(protocol) &&
      lesson.postOpens !== 'minutes' &&
      'The post-test did not open after a set time, so the conditions may have had unequal time: see the dose.',
    'Only those who agreed and had the measures are analysed, and they may differ from those who did not.',
    'A result that is not clear does not show that there is no effect: see its interval.',
    hosted !== undefined && 'Play and its time are as the game reported them.',
    'Playproof does not know the learners’ ages or backgrounds, how classes were recruited, who approved the study, or whether its protocol was registered. The authors must add these.',
  ].filter((limit) => limit !== false);
}
