import { parseNumber, type Operator } from '../../../shared/assessment';
import type { Draft, LogicWord } from '../../../shared/questions';

export const KINDS = {
  number: 'A number',
  choice: 'Multiple choice',
  truth: 'True or false',
  text: 'A word or two',
  arithmetic: 'Build a calculation',
  logic: 'Build a logic expression',
  explain: 'Explain in words',
};

/** The editor's fields as typed. It holds those of every kind, so trying another kind loses nothing. */
export const BLANK = {
  kind: 'number' as keyof typeof KINDS,
  prompt: '',
  figure: '',
  solution: '',
  answer: '',
  tolerance: '',
  truth: true,
  also: '',
  options: ['', '', ''],
  right: -1,
  keepOrder: false,
  target: '',
  operators: ['+'] as Operator[],
  least: 2,
  most: 2,
  numbers: '',
  uses: [] as LogicWord[],
  avoids: [] as LogicWord[],
  rubric: '',
};

export type Sheet = typeof BLANK;

export interface SheetProps {
  sheet: Sheet;
  onChange(changes: Partial<Sheet>): void;
}

const numberOf = (text: string): number => parseNumber(text) ?? NaN;
const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());

/** It checks nothing: `draftSchema` names what is wrong. */
export function toDraft(sheet: Sheet): Draft {
  const { kind, prompt, figure, solution, answer: key } = sheet;
  const wording = { prompt, figure, solution };
  switch (kind) {
    case 'number':
      return { kind, ...wording, key: numberOf(key), tolerance: numberOf(sheet.tolerance.trim() || '0') };
    case 'truth':
      return { kind, ...wording, key: sheet.truth };
    case 'text':
      return { kind, ...wording, key, also: linesOf(sheet.also) };
    case 'choice': {
      const filled = [...sheet.options.keys()].filter((i) => sheet.options[i]!.trim());
      const options = filled.map((i) => sheet.options[i]!);
      return { kind, ...wording, options, key: filled.indexOf(sheet.right), keepOrder: sheet.keepOrder };
    }
    case 'arithmetic': {
      const { operators, least, most } = sheet;
      const numbers = [...new Set(sheet.numbers.match(/[^\s,;]+/g)?.map(numberOf))];
      const rules = { target: numberOf(sheet.target), operators, ...(numbers.length > 0 && { numbers }) };
      return {
        kind: 'construct',
        ...wording,
        key,
        condition: { type: kind, ...rules, terms: [least, most] },
      };
    }
    case 'logic': {
      const condition = { type: kind, sameAs: key, uses: sheet.uses, avoids: sheet.avoids };
      return { kind: 'construct', ...wording, key, condition };
    }
    case 'explain':
      return { kind, ...wording, key, rubric: linesOf(sheet.rubric) };
  }
}

export function toSheet(draft: Draft): Sheet {
  const { prompt, figure, solution } = draft;
  const sheet = { ...BLANK, prompt, figure, solution };
  const answer = String(draft.key);
  switch (draft.kind) {
    case 'number':
      return { ...sheet, kind: 'number', answer, tolerance: String(draft.tolerance || '') };
    case 'truth':
      return { ...sheet, kind: 'truth', truth: draft.key };
    case 'text':
      return { ...sheet, kind: 'text', answer, also: draft.also.join('\n') };
    case 'choice':
      return {
        ...sheet,
        kind: 'choice',
        options: draft.options,
        right: draft.key,
        keepOrder: draft.keepOrder,
      };
    case 'explain':
      return { ...sheet, kind: 'explain', answer, rubric: draft.rubric.join('\n') };
    case 'construct': {
      const { condition } = draft;
      if (condition.type === 'logic') {
        return { ...sheet, kind: 'logic', answer, uses: condition.uses, avoids: condition.avoids };
      }
      const {
        target,
        operators,
        terms: [least, most],
        numbers = [],
      } = condition;
      const rules = { target: String(target), operators, least, most, numbers: numbers.join(' ') };
      return { ...sheet, kind: 'arithmetic', answer, ...rules };
    }
  }
}
