import { addEvidence, type EvidenceByMistake, type Mistake } from '../../rules';
import { answerTo, formatFact, type Fact, type Operation } from './facts';
import { SLIPS, tellingAnswers, wrongAnswers, type Slip } from './slips';

export const mistakes: Record<Slip, Mistake> = {
  added: {
    label: 'Adds in place of multiplying',
    skill: 'meaning',
    advice: 'Lay out 3 rows of 4 counters beside 3 counters and 4 counters, and count both.',
  },
  neighbour: {
    label: 'Gives a neighbouring fact',
    skill: 'middle-tables',
    advice: 'Step from a fact that is safe, in place of chanting the table: 5 × 8 is 40, so 6 × 8 is 8 more.',
  },
  swapped: {
    label: 'Swaps the digits',
    skill: 'near-ten',
    advice: 'Estimate from the 10s first (9 × 7 is a little under 70), and say the answer as tens and ones.',
  },
};

/** An answer is a chance for each mistake that it could have told apart from the others. */
export function addAnswerEvidence(
  before: EvidenceByMistake,
  operation: Operation,
  fact: Fact,
  value: number,
): EvidenceByMistake {
  const example = `Answered ${value} for ${formatFact(operation, fact)}, which is ${answerTo(operation, fact)}.`;
  return SLIPS.reduce((evidence, slip) => {
    const telling = tellingAnswers(operation, fact, slip);
    if (telling.includes(value)) return addEvidence(evidence, slip, example);
    const unclear = telling.length === 0 || wrongAnswers(operation, fact)[slip].includes(value);
    return unclear ? evidence : addEvidence(evidence, slip, null);
  }, before);
}
