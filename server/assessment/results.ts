import { FORM_NAMES, answerEvidence, scoreForm, scoreSkills, type FormName } from '../../shared/assessment';
import { totalEvidence } from '../../shared/rules';
import { formsOf, type Attempt, type Summary } from '../attempts/model';

type TestResults = Pick<Summary, 'scores' | 'skills' | 'testEvidence'>;

function byForm<Value>(valueOf: (form: FormName) => Value): Record<FormName, Value> {
  return { pre: valueOf('pre'), post: valueOf('post'), retention: valueOf('retention') };
}

export const UNTESTED: TestResults = {
  scores: byForm(() => null),
  skills: byForm(() => null),
  testEvidence: {},
};

/** The part of a summary that needs the answer keys, so that no reader of summaries has to load them. */
export async function testResultsOf(attempt: Attempt): Promise<TestResults> {
  const forms = await formsOf(attempt);
  const { answers } = attempt.progress;
  return {
    scores: byForm((form) => scoreForm(forms[form], answers[form])),
    skills: byForm((form) => scoreSkills(forms[form], answers[form])),
    testEvidence: totalEvidence(FORM_NAMES.map((form) => answerEvidence(forms[form], answers[form]))),
  };
}
