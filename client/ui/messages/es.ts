import type { en } from './en';

export const es: typeof en = {
  close: 'Cerrar',
  erase: 'Borrar',
  ok: 'OK',
  numberPad: 'Teclado de números',
  readAloud: 'Leer en voz alta',
  letterKeys: 'Las letras y los números son atajos',
  loading: 'Cargando…',
  waitingForConnection: 'Esperando la conexión…',
  cannotOpen: 'Ahora no se puede abrir',
  spokenSigns: { '+': 'más', '−': 'menos', '×': 'por', '÷': 'entre', '=': 'es igual a', ' ?': 'cuánto' },
};
