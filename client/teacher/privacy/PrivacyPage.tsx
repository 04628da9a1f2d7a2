import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PrivacyReply } from '../../../shared/api';
import { fetchApi, request } from '../../shell/api';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { saveFile } from '../../ui/save-file';
import { PageHead } from '../PageHead';
import { Problem } from '../task';
import { Erase, type Erasure } from './Erase';
import './privacy.css';
import { Retention } from './Retention';

interface LearnersProps extends Pick<PrivacyReply, 'learners'> {
  reload(): void;
  onErase(erasure: Erasure): void;
}

function Learners({ learners, reload, onErase }: LearnersProps): VNode {
  const [{ failure, done }, setOutcome] = useState<{ failure?: string; done?: string }>({});
  const download = (id: string): Promise<void> =>
    fetchApi(`/privacy/learners/${id}/export`, {})
      .then(async (response) => saveFile(await response.blob(), 'learner.json'))
      .catch((error: Error) => setOutcome({ failure: error.message }));
  const erase = ({ id, name }: PrivacyReply['learners'][number]): void =>
    onErase({
      title: `Erase ${name}?`,
      words:
        'Their name, answers, moves and study data go from every activity of this course. Grades already in your LMS stay. If they open an activity again, they start afresh.',
      button: 'Erase this learner',
      method: 'POST',
      path: `/privacy/learners/${id}/erase`,
      onDone() {
        setOutcome({ done: 'The learner has been erased.' });
        reload();
      },
    });
  return (
    <section class="card">
      <h2>One learner</h2>
      <p class="fine-print">Download or erase all that this course holds about them.</p>
      <p role="status">{done ?? (learners.length === 0 && 'This course holds no learner’s data.')}</p>
      <Problem text={failure} />
      <table class="name-table">
        <tbody>
          {learners.map((learner) => (
            <tr key={learner.id}>
              <th scope="row">
                <bdi>{learner.name}</bdi> {!learner.enrolled && <span class="fine-print">(has left)</span>}
              </th>
              <td class="learner-actions">
                <button class="link-button" onClick={() => download(learner.id)}>
                  Download<span class="visually-hidden"> {learner.name}</span>
                </button>
                <button class="link-button" onClick={() => erase(learner)}>
                  Erase<span class="visually-hidden"> {learner.name}</span>
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function PrivacyPage({ onBack }: { onBack(): void }): VNode {
  const [erasure, setErasure] = useState<Erasure | null>(null);
  const [courseErased, setCourseErased] = useState(false);
  if (courseErased) {
    return (
      <Notice title="The course has been erased">
        <p>Playproof holds nothing of it now. You can close this page.</p>
      </Notice>
    );
  }
  const eraseCourse = (): void =>
    setErasure({
      title: 'Erase the whole course?',
      words:
        'Every learner’s data goes, and so do your edits to settings and your own questions, in every Playproof activity of this course. Grades already in your LMS stay.',
      button: 'Erase the course',
      method: 'POST',
      path: '/privacy/course/erase',
      onDone: () => setCourseErased(true),
    });
  return (
    <>
      <PageHead title="Data and privacy" onBack={onBack} />
      <Loaded load={() => request<PrivacyReply>('GET', '/privacy')}>
        {({ learners, ...periods }, reload) => (
          <>
            <div class="columns">
              <Retention {...periods} reload={reload} onErase={setErasure} />
              <section class="card">
                <h2>The whole course</h2>
                <p>When the course is over, you can erase everything that Playproof holds about it.</p>
                <button class="button" onClick={eraseCourse}>
                  Erase the course…
                </button>
              </section>
            </div>
            <Learners learners={learners} reload={reload} onErase={setErasure} />
          </>
        )}
      </Loaded>
      {erasure && <Erase erasure={erasure} onClose={() => setErasure(null)} />}
    </>
  );
}
