import type { en } from './en';

export const es: typeof en = {
  invitation: '¿Quieres participar en un estudio?',
  forGuardian: 'Para la madre, el padre o el tutor',
  forChild: '¿Quieres ayudar?',
  freeChoice:
    'Tú decides. Vas a jugar de todos modos, y puedes dejarlo cuando quieras con el botón del frasco, arriba.',
  sameGrade: 'Decir que no, no baja tu nota.',
  contact: (contact) => `¿Preguntas? ${contact}`,
  version: (version) => `Versión ${version}`,
  details: 'El texto completo',
  yes: 'Sí, quiero participar',
  guardianYes: 'Soy su madre, padre o tutor, y acepto',
  no: 'No, gracias',
  changed: 'El estudio acaba de cambiar. Léelo otra vez, por favor.',
  failed: 'No funcionó. Inténtalo otra vez.',
  ended: 'Esta prueba ya no admite a nadie más.',
  waiting: {
    title: 'Tu clase está en un estudio',
    words:
      'Para participar, tu profe tiene que marcar el permiso de tu casa. Pregúntale, o juega sin el estudio. Tu nota es la misma en los dos casos.',
    again: 'Comprobar otra vez',
    notYet: 'Todavía no está marcado.',
    without: 'Jugar sin el estudio',
  },
  leave: {
    button: 'Salir del estudio',
    title: '¿Salir del estudio?',
    words:
      'El equipo de investigación ya no verá tu trabajo. Conservas tu nota y puedes seguir jugando. No podrás volver a entrar.',
    stay: 'Quedarme',
  },
  volunteer: {
    title: 'Gracias por participar',
    keep: (address) => `Para salir del estudio más adelante, guarda este código y escríbelo en ${address}`,
    next: 'Siguiente persona',
  },
  practice: {
    title: 'Ahora, a practicar',
    words: 'Después de cada pregunta verás la respuesta y cómo llegar a ella. El juego viene al final.',
    start: 'Empezar',
    right: '¡Correcto!',
    wrong: 'No es esa',
    skipped: 'Se hace así',
    answer: (answer) => `La respuesta: ${answer}`,
    next: 'Otra pregunta',
  },
  survey: {
    place: (number, of) => `Del equipo de investigación: ${number} de ${of}`,
    noNames: 'No escribas el nombre de nadie.',
    next: 'Seguir',
    skip: 'Saltar esta',
  },
};
