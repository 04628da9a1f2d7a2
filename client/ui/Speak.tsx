import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from './Icon';
import { locale } from './locale';
import { t } from './messages';

const SIGNS: Record<string, string> = t.spokenSigns;

const canSpeak = 'speechSynthesis' in window;
// Chromium lists no voice until it has been asked once.
if (canSpeak) speechSynthesis.getVoices();

function speak(text: string): void {
  const utterance = new SpeechSynthesisUtterance(text.replace(/[+−×÷=]| \?/g, (sign) => ` ${SIGNS[sign]} `));
  utterance.lang = locale;
  // A voice on the device sends the words nowhere.
  utterance.voice =
    speechSynthesis
      .getVoices()
      .find((voice) => voice.localService && voice.lang.startsWith(utterance.lang)) ?? null;
  utterance.rate = 0.9;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** A button that reads `text` aloud, and falls silent when the text goes. */
export function Speak({ text }: { text: string }): VNode | null {
  useEffect(() => () => void (canSpeak && speechSynthesis.cancel()), [text]);
  return canSpeak ? <IconButton icon="speak" label={t.readAloud} onClick={() => speak(text)} /> : null;
}
