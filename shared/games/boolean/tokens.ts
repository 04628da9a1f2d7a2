export const TOKENS = ['T', 'F', 'AND', 'OR', 'NOT', '=', '(', ')'] as const;
export type Token = (typeof TOKENS)[number];

export const tokenOf = (value: boolean): Token => (value ? 'T' : 'F');
export const isValue = (token?: string): boolean => token === 'T' || token === 'F';
export const isJoiner = (token?: string): boolean => token === 'AND' || token === 'OR' || token === '=';

/** A line as it is stored and shown: `T OR F`. */
export const formatLine = (tokens: readonly string[]): string => tokens.join(' ');

/** Undoes `formatLine`. It is for the game's own text, and checks nothing. */
export const parseLine = (text: string): Token[] => text.trim().split(/\s+/) as Token[];
