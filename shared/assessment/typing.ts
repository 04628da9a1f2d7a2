/** The zeros of Arabic-Indic, Persian, Devanagari and Bengali digits. NFKC deals with full-width ones. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];

/** Evens out what differs between keyboards: digits, dashes, spaces and the marks of right-to-left text. */
export function normalizeTyping(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹०-९০-৯]/g, (digit) => {
      const code = digit.charCodeAt(0);
      return String(code - ZEROS.findLast((zero) => zero <= code)!);
    })
    .replace(/\p{Cf}/gu, '')
    .replace(/[−–—‐]/g, '-')
    .replace(/[٫。]/g, '.')
    .replace(/\s+/g, ' ')
    .trim();
}

export function parseNumber(text: string): number | null {
  const plain = normalizeTyping(text)
    .replace(/^= ?/, '')
    .replace(/^([+-]) /, '$1');
  // 1,250 is a thousand times more in London than in Paris, so it is asked again.
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return null;
  const fraction = /^([+-]?\d+) ?[/⁄] ?([1-9]\d*)$/.exec(plain);
  // NFKC turns 1½ into 11⁄2, so a fraction sign after a digit cannot be trusted.
  if (fraction) return /\d\s*[¼-¾⅐-⅞]/.test(text) ? null : Number(fraction[1]) / Number(fraction[2]);
  const decimal = plain.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(decimal) ? Number(decimal) : null;
}

/** A short text as it is compared. */
export function plainText(text: string): string {
  return normalizeTyping(text).toLowerCase().replace(/[‘’]/g, "'").replace(/ ?\.$/, '');
}

/** Every language's words are read, so that a mark never depends on the page's language. */
export function parseTruth(text: string): boolean | null {
  const word = plainText(text);
  if (['true', 't', 'yes', '1', 'verdadero', 'verdadera', 'verdad', 'cierto', 'v', 'sí', 'si'].includes(word))
    return true;
  return ['false', 'f', 'no', '0', 'falso', 'falsa'].includes(word) ? false : null;
}
