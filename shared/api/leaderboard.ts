export type LeaderboardApi = never;
