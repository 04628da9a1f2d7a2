export type AssessmentApi = never;
