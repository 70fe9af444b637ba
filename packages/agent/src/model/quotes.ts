export interface Claim {
  /** Empty when the model named no source. */
  source_id: string;
  quote: string;
}

const SOURCE = String.raw`[ \t]*(?:\n>?[ \t]*)?[—–-]*[ \t]*[(（](?:(?:[^()（）\n]|[(（][^()（）\n]*[)）])*?[,，:：][ \t]*)?\x60?([A-Za-z0-9]+)\x60?[)）]`;
/** One that the model wrote itself would borrow the standing of a checked quote, so it goes. */
const MARKER = String.raw` ?\[\d+\]`;
/** A block quote, or quoted words that are followed by a source. Code is matched so that it is skipped. */
const QUOTATION = new RegExp(
  [
    String.raw`\x60{3}[\s\S]*?\x60{3}|\x60[^\x60\n]*\x60`,
    MARKER,
    String.raw`(?:\s*^>[ \t]*)["“「]((?:.|\n>)+?)["”」](?:${SOURCE}[.。]?|[ \t]*$)`,
    String.raw`["“「]([^"“”「」\n]+)["”」]${SOURCE}`,
    String.raw`(?:\s*^>[ \t]*)(.+?)${SOURCE}[ \t]*$`,
  ].join('|'),
  'gm',
);

/** Lifts the quotes out of a model's answer, and leaves [1], [2] where they stood. */
export function liftQuotes(answer: string): { text: string; claims: Claim[] } {
  const claims: Claim[] = [];
  const text = answer.replace(QUOTATION, (whole: string, ...groups: (string | undefined)[]) => {
    const at = [0, 2, 4].find((index) => groups[index] !== undefined);
    if (at === undefined) return whole.startsWith('`') ? whole : '';
    const claim = {
      quote: (groups[at] ?? '').replace(/\n> ?/g, '\n').trim(),
      source_id: groups[at + 1] ?? '',
    };
    const known = claims.findIndex(
      ({ quote, source_id }) => quote === claim.quote && source_id === claim.source_id,
    );
    const marker = `[${known >= 0 ? known + 1 : claims.push(claim)}]`;
    const isInline = at === 2;
    return isInline ? `“${claim.quote}” ${marker}` : ` ${marker}`;
  });
  return { text: text.trim(), claims };
}
