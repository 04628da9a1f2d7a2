/** Gathers the values of a flag that can be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
