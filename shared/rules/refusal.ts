/** Why a move or a deal is not allowed. `refused` is a stable code; `reason` is for the player. */
export interface Refusal {
  refused: string;
  reason: string;
}

export function refuse(code: string, reason: string): Refusal {
  return { refused: code, reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value && 'reason' in value;
}
