import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Dashboard as Data, RosterReply } from '../../../shared/api';
import { request } from '../../shell/api';
import { Loaded } from '../../ui/Loaded';
import './dashboard.css';
import { LearnerPage } from './LearnerPage';
import { LearnerTable } from './LearnerTable';
import { Learning } from './Learning';
import { Levels } from './Levels';
import { Mistakes, SurveyResults } from './Findings';
import { Summary } from './Summary';

const POLL_MS = 5000;

function Overview({
  data,
  reload,
  onOpen,
}: {
  data: Data;
  reload(): void;
  onOpen(attempt: string): void;
}): VNode {
  const [rosterProblem, setRosterProblem] = useState<string | null>(null);
  // The class list comes from the LMS, so the page does not wait for it.
  useEffect(() => {
    request<RosterReply>('POST', '/roster')
      .then(({ problem }) => (problem ? setRosterProblem(problem) : reload()))
      .catch((error: Error) => setRosterProblem(error.message));
  }, []);
  return (
    <>
      {!data.hasColumn && data.settings.grading.basis !== 'none' && (
        <p class="banner">
          This link is ungraded: it has no gradebook column, so no grade is sent. To grade it, add it as an
          assignment or let it accept grades in your LMS.
        </p>
      )}
      {rosterProblem && <p class="banner">{rosterProblem}</p>}
      <Summary data={data} />
      <Learning data={data} />
      <Levels data={data} />
      <LearnerTable data={data} onOpen={onOpen} onResent={reload} />
      <div class="columns">
        <Mistakes data={data} />
        {data.settings.survey && <SurveyResults data={data} />}
      </div>
    </>
  );
}

/** `focus` opens one learner's result first. */
export function Dashboard({ focus }: { focus: string | undefined }): VNode {
  const [attempt, setAttempt] = useState(focus);
  if (attempt) return <LearnerPage attempt={attempt} onBack={() => setAttempt(undefined)} />;
  return (
    <Loaded load={() => request<Data>('GET', '/dashboard')} pollMs={() => POLL_MS}>
      {(data, reload) => <Overview data={data} reload={reload} onOpen={setAttempt} />}
    </Loaded>
  );
}
