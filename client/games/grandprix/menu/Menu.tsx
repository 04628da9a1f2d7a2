import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BOTS,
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
  const words = 'Take turns on this device. You fly ship 1, and only your own answers count for your marks.';
  return (
    <Dialog title="How many players?" speech={words} onClose={onClose}>
      <p>{words}</p>
      <div class="gp-counts">
        {Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, i) => i + MIN_SEATS).map((players) => (
          <button
            key={players}
            class="button"
            autofocus={players === MIN_SEATS}
            aria-label={`${players} players`}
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
  if (!finished) return 'Finish one race to earn your marks. Right answers count, not your place.';
  return runs.some((run) => run.facts.gradedAnswers && !run.hints)
    ? `Your ${tries} race earned ${formatShare(standing.grade)}. Race again, or move on.`
    : 'That was good practice. Finish a race with no hints to earn your marks.';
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
          <Heading>Pick a race</Heading>
          {resumable ? (
            <button class="button sunny" onClick={onResume}>
              Back to my race
            </button>
          ) : (
            <p class="with-speak">
              {words} <Speak text={words} />
            </p>
          )}
        </header>
        <div class="gp-cards">
          {STRENGTHS.map((strength) => (
            <Card
              key={strength}
              title={`${BOTS[strength].name}s`}
              note={`${strength} bots`}
              onClick={() => pick(BOT_LEVELS[strength])}
            >
              <Robot strength={strength} />
            </Card>
          ))}
          <Card title="Race my classmates" note="live, all at once" onClick={() => pick(LIVE)}>
            {rockets(0, 3, 4)}
          </Card>
          <Card
            title="Share this device"
            note={`${MIN_SEATS} to ${MAX_SEATS} players`}
            onClick={() => setShowing('players')}
          >
            {rockets(0, 1)}
          </Card>
        </div>
        <footer class="actions">
          {/* The map holds every answer, so it is shut while a roll waits for one. */}
          {!resumable && (
            <button class="button glass" onClick={onFacts}>
              <Icon name="levels" /> My facts
            </button>
          )}
          <button class="button glass" onClick={() => setShowing('help')}>
            <Icon name="help" /> Help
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
          title="Leave your race?"
          yes="Start a new one"
          no="Finish my race"
          onAnswer={(yes) => (yes ? onStart(leavingFor) : onResume())}
        >
          {`You are part of the way round. A new race ends that one, ${host.run!.state.mark ? 'but it keeps its marks' : 'and it earns no marks'}.`}
        </Confirm>
      )}
    </>
  );
}
