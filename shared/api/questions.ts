export type QuestionsApi = never;
