import type { en } from './en';

const NO_TO_YES = ['Para nada', 'No mucho', 'Un poco', 'Sí', 'Sí, mucho'];

export const es: typeof en = {
  truth: (value) => (value ? 'verdadero' : 'falso'),
  reading: {
    tooLong: (most) => `Usa ${most} caracteres como máximo.`,
    wholeNumber: 'Escribe un número, como 12.',
    number: 'Escribe un número, como 1250 o 3.5.',
    truth: 'Responde verdadero o falso.',
    choice: 'Primero elige una respuesta.',
    empty: 'Primero escribe tu respuesta.',
    arithmetic: 'Escribe números con un signo en medio, como 3 + 2.',
    logic: 'La expresión aún no está completa.',
    strayLetter: (letter) => `En esta pregunta no hay ${letter}.`,
  },
  survey: {
    enjoyment: { text: () => '¿Te gustó el juego?', labels: NO_TO_YES },
    challenge: {
      text: () => '¿Qué tan difícil fue el juego?',
      labels: ['Muy fácil', 'Fácil', 'Normal', 'Difícil', 'Muy difícil'],
    },
    replay: { text: () => '¿Te gustaría jugar otra vez?', labels: NO_TO_YES },
    better: { text: (subject) => `¿Sientes que mejoraste en ${subject}?`, labels: NO_TO_YES },
  },
  teachersQuestions: 'Las preguntas de tu profe',
};
