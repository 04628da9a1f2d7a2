import { planLesson, type Lesson } from '../../../shared/attempt';
import { replacesBuiltIn, type OwnQuestion, type QuestionSet } from '../../../shared/questions';
import {
  occasionsOf,
  pointOf,
  subscalesOf,
  termWeeksOf,
  type Consent,
  type Protocol,
  type StudyQuestion,
} from '../../../shared/studies';
import { html, type Html } from '../../base/http';
import { counted, entriesIn, sentencesIn, type Entry, type Words } from './words';

function lessonEntries(protocol: Protocol, testsAssigned: boolean): Entry[] {
  const { hosted, lesson, ownTest } = protocol;
  if (termWeeksOf(protocol))
    return [['Tests', 'The pre-test is the term’s first check-up, and the post-test is its last.']];
  const length: Entry = ['Lesson', `Planned for ${counted(lesson.minutes, 'minute')}.`];
  const usesGames = hosted?.testLength !== 0 && !(ownTest && replacesBuiltIn(ownTest));
  if (!usesGames && !ownTest?.questions.length) return [length, ['Tests', 'None.']];
  const plan = planLesson({ ...protocol, tests: true, survey: true });
  const on = testsAssigned ? 'all that the game conditions assign' : 'the whole game';
  const source = hosted ? 'from the game’s own file' : `drawn for each learner in parallel forms, on ${on}`;
  const opens = {
    levels: 'After the assigned levels.',
    minutes: 'After the minutes of play or practice.',
    teacher: 'When the teacher says so.',
  };
  const minutes = lesson.playMinutes ?? (ownTest ? null : plan.playMinutes);
  return entriesIn<keyof Lesson>({
    minutes: [length],
    playMinutes: [
      [
        'Play or practice',
        minutes ? `About ${counted(minutes, 'minute')}.` : 'What the tests leave of the lesson.',
      ],
    ],
    testLength: [
      usesGames && [
        'Pre-test and post-test',
        `${counted(plan.questions, 'question')}, ${source}${ownTest?.questions.length ? ', and then the researcher’s' : ''}.`,
      ],
    ],
    explain: [
      usesGames &&
        plan.explanations > 0 && [
          'Explanation',
          'Each test ends with one in words, which is not in the score.',
        ],
    ],
    postOpens: [['The post-test opens', opens[lesson.postOpens]]],
    retentionDays: [
      [
        'Retention test',
        lesson.retentionDays ? `${counted(lesson.retentionDays, 'day')} after the post-test.` : 'None.',
      ],
    ],
  });
}

const item = (prompt: string, note: string): Html =>
  html`<li>
    <p dir="auto">${prompt}</p>
    ${note && html`<p class="note">${note}</p>`}
  </li>`;

/** The document may be made public before the study runs, so it has no key or solution. */
function ownTestEntry({ mode, questions }: QuestionSet): Entry {
  function describe({ twin, draft }: OwnQuestion): Html {
    const pair = questions.findIndex(({ id }) => id === twin) + 1;
    const notes = [
      draft.kind === 'choice' && `Options: ${[...draft.options].sort().join('; ')}.`,
      pair > 0 && `Twin of question ${pair}: a learner gets one before, and the other after.`,
    ];
    return item(`${draft.prompt} ${draft.figure}`.trim(), notes.filter(Boolean).join(' '));
  }
  const place = mode === 'replace' ? 'They take the place of the game’s.' : 'They follow the game’s.';
  return [
    'The researcher’s questions',
    html`<p>${place} Their answers are covered by the hash, and are not printed here.</p>
      <ol>
        ${questions.map(describe)}
      </ol>`,
  ];
}

function surveyItem(question: StudyQuestion): Html {
  const { prompt, kind, options, reversed, subscale } = question;
  const points = options.flatMap((label, i) => (label ? `${pointOf(question, i)} = ${label}` : []));
  const note = sentencesIn<Exclude<keyof StudyQuestion, 'prompt'>>({
    when: `Asked ${occasionsOf(question).join(' and ')}.`,
    kind: { scale: 'A scale', choice: 'One choice:', text: 'Free text.' }[kind],
    fromZero: kind === 'scale' && `from ${pointOf(question, 0)} to ${pointOf(question, options.length - 1)}:`,
    options: kind !== 'text' && `${(kind === 'scale' ? points : options).join('; ')}.`,
    reversed: reversed === true && 'Scored in reverse.',
    subscale: Boolean(subscale) && `In the subscale “${subscale}”.`,
  });
  return item(prompt, note);
}

export function measureWords(
  protocol: Protocol,
  testsAssigned: boolean,
): Words<'lesson' | 'ownTest' | 'questions'> {
  const { ownTest, questions } = protocol;
  const subscales = subscalesOf(protocol).map(({ name }) => `“${name}”`);
  return {
    lesson: lessonEntries(protocol, testsAssigned),
    ownTest: ownTest?.questions.length ? [ownTestEntry(ownTest)] : [],
    questions: [
      questions.length > 0 && [
        'The researcher’s survey',
        html`<ol>
          ${questions.map(surveyItem)}
        </ol>`,
      ],
      subscales.length > 0 && [
        'Subscales',
        `${subscales.join(', ')}. A score is the mean of the scored answers, if at least half of the items were answered. Cronbach’s alpha is reported.`,
      ],
      !termWeeksOf(protocol) && [
        'Playproof’s survey',
        'Four questions at the end: enjoyment, difficulty, playing again, and feeling better at the subject.',
      ],
      ['Logs', 'Every answer, move and hint, with its time.'],
    ],
  };
}

export function consentWords({ consent }: Protocol): Words<'consent'> {
  const { version, text, assent, guardian, slips } = consent;
  const own = entriesIn<keyof Consent>({
    version: [['Version', version]],
    text: [['Consent text', text]],
    assent: [['Child’s assent', assent ?? 'Not asked.']],
    guardian: [
      [
        'Guardian’s consent',
        guardian ? 'Needed before a learner is asked. The teacher records it.' : 'Not asked.',
      ],
    ],
    slips: [
      slips === true && [
        'Slips',
        'A guardian may also agree, decline or withdraw by a printed link, which proves no identity. No teacher can override a refusal.',
      ],
    ],
  });
  const rights =
    'A learner may decline, or withdraw at any time. Neither that nor the condition changes how they are graded. The researcher gets pseudonyms, and no names.';
  return { consent: [...own, ['Learners’ rights', rights]] };
}
