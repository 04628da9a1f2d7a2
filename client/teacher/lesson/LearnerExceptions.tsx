import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { exceptionsSchema, type ExceptionsReply } from '../../../shared/api';
import type { FormName } from '../../../shared/assessment';
import { games } from '../../../shared/games';
import { gameViews } from '../../games';
import { request } from '../../shell/api';
import { NumberField, Tick } from '../../ui/fields';
import { Loaded } from '../../ui/Loaded';
import { Problem, useSaving } from '../task';
import './lesson.css';

const TEST_NAMES: Record<FormName, string> = {
  pre: 'pre-test',
  post: 'post-test',
  retention: 'retention test',
};

interface PartProps {
  path: string;
  reply: ExceptionsReply;
  onSaved(): void;
}

function Allowances({ path, reply: { settings, exceptions }, onSaved }: PartProps): VNode {
  const [draft, setDraft] = useState({ ...exceptions, excused: exceptions.excused === true });
  const [saved, setSaved] = useState(false);
  const { busy, failure, send } = useSaving(onSaved);
  const { options } = draft;
  const optionsError = options === null ? null : games[settings.game].settingsSchema.safeParse(options).error;
  const problem = (optionsError ?? exceptionsSchema.safeParse(draft).error)?.issues[0]?.message;

  function change(changes: Partial<typeof draft>): void {
    setDraft({ ...draft, ...changes });
    setSaved(false);
  }
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!problem) setSaved(await send('PUT', path, draft));
  }
  return (
    <form noValidate onSubmit={save}>
      <Tick
        label="Other levels than the class"
        checked={options !== null}
        onChange={(own) => change({ options: own ? settings.options : null })}
      />
      {options !== null && (
        <div class="own-levels">
          <Loaded load={gameViews[settings.game].teach}>
            {({ Options }) => (
              <Options options={options} onChange={(chosen) => change({ options: chosen })} />
            )}
          </Loaded>
        </div>
      )}
      <Tick
        label="Excused"
        note="No tests and no grade. They may still play."
        checked={draft.excused}
        onChange={(excused) => change({ excused })}
      />
      {draft.excused && (
        <p class="banner">
          A grade that the gradebook already has stays there. Excuse the learner in the gradebook too.
        </p>
      )}
      {settings.tests && settings.lesson.postOpens !== 'teacher' && (
        <div class="fields">
          <NumberField
            label="Extra minutes of play"
            value={draft.extraMinutes}
            onChange={(extraMinutes) => change({ extraMinutes })}
          />
        </div>
      )}
      <div class="actions">
        <button class="button small primary" disabled={busy || problem !== undefined}>
          Save exceptions
        </button>
        <span role="status">{saved && 'Saved.'}</span>
        <Problem text={problem ?? failure} />
      </div>
    </form>
  );
}

function Reopening({ path, reply: { tests, exceptions }, onSaved }: PartProps): VNode | null {
  const { failure, send } = useSaving(onSaved);
  const taken = tests.filter(({ state }) => state !== 'unfinished');
  if (taken.length === 0 || exceptions.excused) return null;
  return (
    <div class="reopening">
      <div class="actions">
        {taken.map(({ form, state }) =>
          state === 'reopened' ? (
            <span key={form} role="status">
              The {TEST_NAMES[form]} is open again.
            </span>
          ) : (
            <button key={form} class="button small" onClick={() => send('POST', `${path}/reopen`, { form })}>
              Reopen the {TEST_NAMES[form]}
            </button>
          ),
        )}
        <Problem text={failure} />
      </div>
      <p class="fine-print">
        A reopened test has new numbers. The first answers are kept and stay in the class’s figures; the grade
        takes the best post-test.
      </p>
    </div>
  );
}

/** What a teacher can change for one learner. `onChange` is told of each change, which may move the grade. */
export function LearnerExceptions({ attempt, onChange }: { attempt: string; onChange?(): void }): VNode {
  const path = `/exceptions/${attempt}`;
  return (
    <section class="card exceptions">
      <h2>Exceptions for this learner</h2>
      <Loaded key={attempt} load={() => request<ExceptionsReply>('GET', path)}>
        {(reply, reload) => {
          const onSaved = (): void => {
            reload();
            onChange?.();
          };
          return (
            <>
              <Allowances path={path} reply={reply} onSaved={onSaved} />
              <Reopening path={path} reply={reply} onSaved={onSaved} />
            </>
          );
        }}
      </Loaded>
    </section>
  );
}
