export type RacesApi = never;
