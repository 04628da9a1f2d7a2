import { MAX_SEATS, MIN_SEATS } from '../../../../../shared/games/grandprix';
import type { en } from './en';

export const es: typeof en = {
  start: 'Salida y meta',
  title: 'Sol Grand Prix: cómo jugar',
  youNeed: 'Hacen falta',
  needs: (dice) =>
    `de ${MIN_SEATS} a ${MAX_SEATS} jugadores, una nave para cada uno y ${dice === 'twelve' ? 'dos dados de doce caras' : 'dos pares de dados de seis caras'}. Se sale de Ceres, por turnos, y empieza la nave 1.`,
  tables: (tables) => `Tira el primer número hasta que sea uno de estos: ${tables.join(', ')}.`,
  forExample: 'Ejemplo.',
  example: ([high, low], sum) =>
    `Sacas ${high} y ${low}, y dices «${sum}». Puedes volar ${high}, ${low} o ${high - low} casillas. Con un doble, la diferencia es 0 y puedes quedarte donde estás.`,
  details:
    'Un planeta cuenta como una casilla. Solo se aterriza con un acierto, y un planeta alcanzado no se pierde. Una nave que retrocede no empuja a nadie. Las casillas grises son para quien se pasa de Ceres al volver.',
  tips: 'Trucos para calcular',
  ships: 'Naves para recortar',
  answers: 'Para quien comprueba',
  after: 'Basado en el juego de mesa',
  scale: 'Los cuatro planetas gigantes están a la misma escala; Ceres y Plutón son mucho más pequeños.',
};
