import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BOT_LEVELS,
  LIVE,
  MAX_SEATS,
  MIN_SEATS,
  STRENGTHS,
  TUTORIAL,
  sharedLevel,
} from '../../../../shared/games/grandprix';
import { Confirm, Dialog } from '../../../ui/Dialog';
import { formatShare } from '../../../ui/format';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { Speak } from '../../../ui/Speak';
import { Help } from '../Help';
import { hasRaceInPlay, type Host } from '../host';
import { t } from '../messages';
import { Rocket } from '../Rocket';
import { Robot } from './Robot';
import { Skyline } from './Skyline';

interface MenuProps {
  host: Host;
  /** Takes a level's id. */
  onStart(level: string): void;
  onResume(): void;
  onFacts(): void;
}

interface CardProps {
  title: string;
  note: string;
  onClick(): void;
  children: ComponentChildren;
}

function Card({ title, note, onClick, children }: CardProps): VNode {
  return (
    <button class="gp-card" onClick={onClick}>
      <span class="gp-card-art">{children}</span>
      <strong>{title}</strong> <small>{note}</small>
    </button>
  );
}

const rockets = (...seats: number[]): VNode[] => seats.map((seat) => <Rocket key={seat} seat={seat} />);

function PlayerCount({ onPick, onClose }: { onPick(players: number): void; onClose(): void }): VNode {
  const { title, words, count } = t.players;
  return (
    <Dialog title={title} speech={words} onClose={onClose}>
      <p>{words}</p>
      <div class="gp-counts">
        {Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, i) => i + MIN_SEATS).map((players) => (
          <button
            key={players}
            class="button"
            autofocus={players === MIN_SEATS}
            aria-label={count(players)}
            onClick={() => onPick(players)}
          >
            {players}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function standingWords({ finished, standing, tries, runs }: Host): string {
  if (!finished) return t.pick.unfinished;
  return runs.some((run) => run.facts.gradedAnswers && !run.hints)
    ? t.pick.earned(tries, formatShare(standing.grade))
    : t.pick.practised;
}

export function Menu({ host, onStart, onResume, onFacts }: MenuProps): VNode {
  const [showing, setShowing] = useState<'help' | 'players' | null>(null);
  const [leavingFor, setLeavingFor] = useState<string | null>(null);
  const close = (): void => setShowing(null);
  const resumable = hasRaceInPlay(host) && !host.run!.practice;
  function pick(level: string): void {
    close();
    if (resumable && host.run!.moves > 0) setLeavingFor(level);
    else if (resumable && host.run!.level === level) onResume();
    else onStart(level);
  }

  const words = standingWords(host);
  return (
    <>
      <div class="gp-menu">
        <Skyline />
        <header>
          <Heading>{t.pick.title}</Heading>
          {resumable ? (
            <button class="button sunny" onClick={onResume}>
              {t.pick.resume}
            </button>
          ) : (
            <p class="with-speak">
              {words} <Speak text={words} />
            </p>
          )}
        </header>
        <div class="gp-cards">
          {STRENGTHS.map((strength) => (
            <Card key={strength} {...t.pick.bots[strength]} onClick={() => pick(BOT_LEVELS[strength])}>
              <Robot strength={strength} />
            </Card>
          ))}
          <Card {...t.pick.live} onClick={() => pick(LIVE)}>
            {rockets(0, 3, 4)}
          </Card>
          <Card {...t.pick.shared} onClick={() => setShowing('players')}>
            {rockets(0, 1)}
          </Card>
        </div>
        <footer class="actions">
          {/* The map holds every answer, so it is shut while a roll waits for one. */}
          {!resumable && (
            <button class="button glass" onClick={onFacts}>
              <Icon name="levels" /> {t.facts.title}
            </button>
          )}
          <button class="button glass" onClick={() => setShowing('help')}>
            <Icon name="help" /> {t.help.open}
          </button>
          <button class={`button ${host.finished ? 'sunny' : 'glass'}`} onClick={host.leave}>
            {host.leaveLabel}
          </button>
        </footer>
      </div>
      {showing === 'help' && (
        <Help settings={host.settings} onClose={close} onTutorial={() => pick(TUTORIAL)} />
      )}
      {showing === 'players' && (
        <PlayerCount onPick={(players) => pick(sharedLevel(players))} onClose={close} />
      )}
      {leavingFor && (
        <Confirm
          title={t.abandon.title}
          yes={t.abandon.yes}
          no={t.abandon.no}
          onAnswer={(yes) => (yes ? onStart(leavingFor) : onResume())}
        >
          {t.abandon.words(host.run!.state.mark !== null)}
        </Confirm>
      )}
    </>
  );
}
