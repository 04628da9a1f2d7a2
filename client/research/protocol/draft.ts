import { useState } from 'preact/hooks';
import { settingsSchema } from '../../../shared/api';
import type { ActivitySettings, ConditionKind } from '../../../shared/attempt';
import type { GameName } from '../../../shared/games';
import type { Protocol } from '../../../shared/studies';

export interface PartProps {
  protocol: Protocol;
  onChange(changes: Partial<Protocol>): void;
}

export const KINDS: Record<ConditionKind, { name: string; does: string }> = {
  game: { name: 'Game', does: 'Learners play the game between the tests.' },
  practice: {
    name: 'Plain practice',
    does: 'Learners answer plain questions on the same skills between the tests.',
  },
  waitlist: { name: 'Waitlist', does: 'Learners take both tests first, and play the game afterwards.' },
};

export const usualSettings = (game: GameName): ActivitySettings => settingsSchema.parse({ game });

/** The post-test opens by minutes, so that every condition gets the same time. */
export function blankProtocol(): Protocol {
  const { game, options, lesson } = usualSettings('bublz');
  return {
    title: '',
    purpose: '',
    contact: '',
    game,
    lesson: { ...lesson, postOpens: 'minutes' },
    conditions: (['game', 'practice'] as const).map((kind) => ({ name: KINDS[kind].name, kind, options })),
    assignment: 'learner',
    consent: { version: '1', text: '', assent: '', guardian: true },
    questions: [],
  };
}

const keyOf = (study: string): string => `playproof:protocol:${study}`;

function keep(study: string, draft: Protocol | null): void {
  const key = keyOf(study);
  try {
    if (draft) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  } catch {
    // Without storage the draft lasts as long as the editor is shown.
  }
}

function kept(study: string): Protocol | null {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(study)) ?? 'null');
  } catch {
    return null;
  }
}

export function moveDraft(from: string, to: string): void {
  keep(to, kept(from));
  keep(from, null);
}

/** A protocol with unsaved changes, or null. It outlasts a reload, and a look at another page. */
export function useDraft(study: string): [Protocol | null, (draft: Protocol | null) => void] {
  const [draft, setDraft] = useState(() => kept(study));
  return [
    draft,
    (next) => {
      keep(study, next);
      setDraft(next);
    },
  ];
}
