import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ConsentAnswer, Invitation } from '../../shared/api';
import { request } from '../shell/api';
import type { RequestError } from '../shell/request-error';
import { Heading } from '../ui/Heading';
import { Loaded } from '../ui/Loaded';
import { Speak } from '../ui/Speak';
import { useTitle } from '../ui/title';
import { readInvitation } from './api';
import { ConsentText } from './ConsentText';
import { t } from './messages';

interface AskProps {
  title: string;
  speech: string;
  yes: string;
  no: string;
  problem: string;
  onAnswer(yes: boolean): void;
  children: ComponentChildren;
}

/** Both answers look alike, so that neither is pressed on the child. */
function Ask({ title, speech, yes, no, problem, onAnswer, children }: AskProps): VNode {
  useTitle(title);
  return (
    <main class="page consent-page">
      <section class="card consent">
        <div class="with-speak">
          <Heading>{title}</Heading> <Speak text={`${title} ${speech}`} />
        </div>
        {children}
        <div role="alert">{problem && <p class="banner">{problem}</p>}</div>
        <div class="actions fresh">
          <button class="button" onClick={() => onAnswer(true)}>
            {yes}
          </button>
          <button class="button" onClick={() => onAnswer(false)}>
            {no}
          </button>
        </div>
      </section>
    </main>
  );
}

const PROBLEMS: Record<string, string> = {
  STUDY_CHANGED: t.changed,
  PLAYTEST_ENDED: t.ended,
  PLAYTEST_FULL: t.ended,
};

interface StepsProps {
  invitation: Invitation;
  reload(): void;
  onAnswered(): void;
}

function Steps({ invitation, reload, onAnswered }: StepsProps): VNode {
  const { title, purpose, consent, revision, volunteer, guardianMissing } = invitation;
  const [agreedTo, setAgreedTo] = useState<number | null>(null);
  const [problem, setProblem] = useState('');
  const guardianIsHere = consent.guardian && volunteer !== null;
  const freeChoice = volunteer ? t.freeChoice : `${t.freeChoice} ${t.sameGrade}`;

  function send(agrees: boolean): void {
    const answer: ConsentAnswer = {
      revision,
      agrees,
      assents: agrees,
      guardianAgrees: agrees && guardianIsHere,
    };
    request('POST', '/study/consent', answer).then(onAnswered, ({ code }: RequestError) => {
      setProblem(PROBLEMS[code] ?? t.failed);
      reload();
    });
  }

  if (guardianMissing) {
    const { title: heading, words, again, without, notYet } = t.waiting;
    function answer(wait: boolean): void {
      if (!wait) return send(false);
      setProblem(notYet);
      reload();
    }
    return (
      <Ask
        key="waiting"
        title={heading}
        speech={words}
        yes={again}
        no={without}
        problem={problem}
        onAnswer={answer}
      >
        <p class="assent">{words}</p>
      </Ask>
    );
  }

  const shown = problem === t.waiting.notYet ? '' : problem;
  // Where a guardian has signed for the long text, the child is asked in their own words alone.
  const textIsAgreed = agreedTo === revision || (consent.guardian && !guardianIsHere);
  if (consent.assent !== null && textIsAgreed) {
    return (
      <Ask
        key="assent"
        title={t.forChild}
        speech={`${consent.assent} ${freeChoice}`}
        yes={t.yes}
        no={t.no}
        problem={shown}
        onAnswer={send}
      >
        <p class="own-words assent" dir="auto">
          {consent.assent}
        </p>
        <p class="free-choice">{freeChoice}</p>
        <details>
          <summary>{t.details}</summary>
          <div class="consent">
            <ConsentText {...invitation} />
          </div>
        </details>
      </Ask>
    );
  }
  return (
    <Ask
      key="text"
      title={guardianIsHere ? t.forGuardian : t.invitation}
      speech={`${title}. ${purpose} ${consent.text} ${freeChoice}`}
      yes={guardianIsHere ? t.guardianYes : t.yes}
      no={t.no}
      problem={shown}
      onAnswer={(yes) => (yes && consent.assent !== null ? setAgreedTo(revision) : send(yes))}
    >
      <h2 class="own-words" dir="auto">
        {title}
      </h2>
      <ConsentText {...invitation} />
      <p class="free-choice">{freeChoice}</p>
    </Ask>
  );
}

/** Asks a learner, before their attempt begins, whether they take part. */
export function Consent({ onAnswered }: Pick<StepsProps, 'onAnswered'>): VNode {
  return (
    <Loaded load={readInvitation}>
      {(invitation, reload) => <Steps invitation={invitation} reload={reload} onAnswered={onAnswered} />}
    </Loaded>
  );
}
