import { randomInt } from 'node:crypto';
import type { Protocol } from '../../shared/studies';
import { randomId } from '../database/ids';
import { insertOnce } from '../database/model';
import { Studies, type Study } from './model';

/** No I, L, O, U, 0 or 1: a code is read aloud and copied by hand. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';

const formatCode = (letters: string): string => `${letters.slice(0, 5)}-${letters.slice(5)}`;

/** A code as it is stored, whatever case, spaces and dashes it was typed with. */
export const parseCode = (typed: string): string => formatCode(typed.toUpperCase().replace(/[^A-Z0-9]/g, ''));

const newCode = (): string =>
  formatCode(Array.from({ length: 10 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join(''));

export async function createStudy(researcher: string, protocol: Protocol): Promise<Study> {
  const study: Study = {
    _id: randomId(),
    researcher,
    code: newCode(),
    playtest: null,
    secret: randomId(),
    protocol,
    revision: 1,
    createdAt: new Date(),
    frozenAt: null,
    closed: false,
    withdrawn: {},
  };
  return (await insertOnce(Studies, study)) ? study : createStudy(researcher, protocol);
}
