/** A ticket's number as someone wrote it. Whether the prefix is ours is for the ticket system to say. */
export interface TicketNumber {
  /** In capitals. Absent for a bare number. */
  prefix?: string;
  digits: string;
}

/** A prefix with a digit in it, as Jira allows, needs a separator to show where it ends. */
const WRITTEN = /^#?\s*(?:(?<word>[A-Z]+)|(?<key>[A-Z]\w*)[\s\p{Pd}#]+)?(?<digits>[1-9]\d{0,8})$/u;

/** Reads 1003, #1003, it-1003, IT 1003, IT1003 and the same in full-width characters. */
export function readTicketNumber(written: string): TicketNumber | undefined {
  const text = written.normalize('NFKC').trim().toUpperCase();
  const { word, key, digits } = WRITTEN.exec(text)?.groups ?? {};
  return digits ? { prefix: word ?? key, digits } : undefined;
}
