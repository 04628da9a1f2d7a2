export interface LeaderboardRow {
  /** From 1. Equal scores share a place. */
  place: number;
  nickname: string;
  /** One for each column. */
  scores: number[];
  you: boolean;
}

/** It holds no name and no id. */
export interface Leaderboard {
  columns: string[];
  /** The best ten, and then the caller's own row if it is further down. */
  rows: LeaderboardRow[];
  /** The caller's. Null for someone who is not ranked, such as a teacher or the LMS's test student. */
  nickname: string | null;
}
