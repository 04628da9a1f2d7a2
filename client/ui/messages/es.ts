import type { en } from './en';

const AGAIN = 'Vuelve a tu curso y abre la actividad otra vez.';

const REFUSALS: Record<string, string> = {
  NO_SESSION: `Tu sesión terminó. ${AGAIN}`,
  NOT_SET_UP: 'Tu profe aún no ha elegido un juego. Vuelve más tarde.',
  NO_ACTIVITY: `Este enlace no es de una actividad. ${AGAIN}`,
  NO_ATTEMPT: `No encontramos tu trabajo. ${AGAIN}`,
  WRONG_ROLE: 'Tu rol en este curso no permite hacer eso.',
};

export const es: typeof en = {
  close: 'Cerrar',
  erase: 'Borrar',
  ok: 'OK',
  numberPad: 'Teclado de números',
  readAloud: 'Leer en voz alta',
  loading: 'Cargando…',
  waitingForConnection: 'Esperando la conexión…',
  cannotOpen: 'Ahora no se puede abrir',
  refusal: ({ code }) =>
    REFUSALS[code] ?? `${AGAIN} Si vuelve a pasar, dile a tu profe este código: ${code}.`,
  spokenSigns: { '+': 'más', '−': 'menos', '×': 'por', '÷': 'entre', '=': 'es igual a', ' ?': 'cuánto' },
};
