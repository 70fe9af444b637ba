/** Words for values that a server chooses. One that is missing here is shown as it came. */
export const open = (words: Record<string, string>): Record<string, string | undefined> => words;
