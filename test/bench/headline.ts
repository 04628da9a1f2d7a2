// How often the headline test finds an effect that is not there, beside the other test of the same scores.
import { STUDIES, USUAL, rejectionRates } from './headline-studies';

const DESIGNS = {
  '20 classes, class effect 0.3': USUAL,
  'class effect 0': { ...USUAL, classEffect: 0 },
  'class effect 0.6': { ...USUAL, classEffect: 0.6 },
  '6 classes': { ...USUAL, classes: 6 },
  '3 conditions': { ...USUAL, conditions: 3 },
};

export function run({ quick }) {
  return Object.entries(DESIGNS).flatMap(([name, design]) => {
    const [byLearner, byClass] = ['learner', 'class'].map((assignment) =>
      rejectionRates(assignment, design, quick ? STUDIES / 10 : STUDIES),
    );
    const figure = (what, value, baseline, unit) => ({
      name: `headline, ${name}: ${what}`,
      value,
      baseline,
      unit,
    });
    return [
      figure(
        'learners assigned (baseline: a term for each class)',
        byLearner.headline,
        byLearner.withinClasses,
        '% rejected',
      ),
      figure(
        'classes assigned (baseline: over learners)',
        byClass.headline,
        byClass.overLearners,
        '% rejected',
      ),
      figure('intraclass correlation of gains', byLearner.gainIcc, 0, 'ICC'),
    ];
  });
}
