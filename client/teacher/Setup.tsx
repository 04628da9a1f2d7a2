import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_TITLE_LENGTH, deepLinkSchema, settingsSchema } from '../../shared/api';
import type { ActivitySettings } from '../../shared/attempt';
import { games, type GameName } from '../../shared/games';
import { gameViews } from '../games';
import { Heading } from '../ui/Heading';
import { Loaded } from '../ui/Loaded';
import { Gallery } from './Gallery';
import { GradingFields } from './GradingFields';
import { LessonFields } from './LessonFields';
import { Problem, useTask } from './task';

interface SetupProps {
  /** Null starts at the gallery. */
  settings: ActivitySettings | null;
  /** Whether the activity is named here. Once it exists, the LMS names it. */
  named?: boolean;
  /** A study fixes the game and the way of grading. */
  inStudy?: boolean;
  saveLabel: string;
  onSave(settings: ActivitySettings, title: string): Promise<void>;
  onPreview(settings: ActivitySettings): void;
  onCancel?(): void;
}

interface FormProps extends SetupProps {
  first: ActivitySettings;
  onGallery(): void;
}

function SettingsForm({
  first,
  settings: saved,
  named,
  inStudy,
  saveLabel,
  onSave,
  onPreview,
  onCancel,
  onGallery,
}: FormProps): VNode {
  const game = games[first.game];
  const [draft, setDraft] = useState(first);
  const [title, setTitle] = useState(game.title);
  const saving = useTask();
  const change = (changes: Partial<ActivitySettings>): void => setDraft({ ...draft, ...changes });
  const { data, error } = deepLinkSchema.safeParse({ title, settings: draft });
  const problem = error?.issues[0]?.message ?? saving.failure;

  function save(event: Event): void {
    event.preventDefault();
    if (!data || saving.busy) return;
    void saving.run(() => onSave(data.settings, data.title));
  }

  return (
    <form class="setup" noValidate onSubmit={save}>
      <header class="staff-head">
        <Heading>Set up {game.title}</Heading>
        {!inStudy && (
          <button type="button" class="link-button" onClick={onGallery}>
            Pick another game
          </button>
        )}
      </header>
      {inStudy && (
        <p class="banner">
          This activity is in a study. The levels and tests here are for learners who do not take part.
        </p>
      )}
      {saved && !inStudy && (
        <p class="banner">
          {saved.game === draft.game
            ? 'Saving works out every grade again. Learners get the change when they next open the activity. Whoever has started keeps the same test questions.'
            : 'Learners will start afresh in this game. Their earlier work is kept, and returns if you switch back.'}
        </p>
      )}
      <section class="card">
        {named && (
          <label class="field title-field">
            Name in the course
            <input
              value={title}
              maxLength={MAX_TITLE_LENGTH}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </label>
        )}
        <Loaded load={gameViews[draft.game].teach}>
          {({ Options }) => <Options options={draft.options} onChange={(options) => change({ options })} />}
        </Loaded>
      </section>
      <div class="columns">
        <section class="card">
          <h2>Tests</h2>
          <LessonFields settings={draft} onChange={change} />
        </section>
        <section class="card">
          <h2>Grade</h2>
          <GradingFields settings={draft} inStudy={inStudy} onChange={(grading) => change({ grading })} />
        </section>
      </div>
      <footer class="actions">
        <button class="button primary" disabled={!data || saving.busy}>
          {saveLabel}
        </button>
        <button type="button" class="button" disabled={!data} onClick={() => onPreview(data!.settings)}>
          Preview
        </button>
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <Problem text={problem} />
      </footer>
    </form>
  );
}

export function Setup(props: SetupProps): VNode {
  const { settings, onPreview } = props;
  const [game, setGame] = useState<GameName | null>(settings?.game ?? null);
  if (game) {
    const first = settings?.game === game ? settings : settingsSchema.parse({ game });
    return <SettingsForm {...props} first={first} onGallery={() => setGame(null)} />;
  }
  return (
    <>
      <Heading>Pick a game</Heading>
      <Gallery
        onPick={setGame}
        onPreview={(name) => onPreview(settingsSchema.parse({ game: name, tests: false, survey: false }))}
      />
    </>
  );
}
