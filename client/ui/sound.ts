import { createPreference } from './preference';

export const soundOn = createPreference('sound');

export interface Tone {
  hz: number;
  /** The pitch that it slides to. */
  toHz?: number;
  ms: number;
  afterMs?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
}

let context: AudioContext | undefined;

/** The pitch so many semitones above middle C. */
export const pitch = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

/** Every sound is made here from oscillators, so there is no file to load. Silent while sound is off. */
export function playTones(tones: readonly Tone[]): void {
  if (!soundOn.get() || document.hidden) return;
  const audio = (context ??= new AudioContext());
  void audio.resume();
  for (const { hz, toHz, ms, afterMs = 0, wave = 'sine', volume = 0.18 } of tones) {
    const start = audio.currentTime + afterMs / 1000;
    const end = start + ms / 1000;
    const oscillator = new OscillatorNode(audio, { type: wave });
    oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz ?? hz, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.008)
      .exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
