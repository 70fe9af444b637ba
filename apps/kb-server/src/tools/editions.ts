import { z } from 'zod';
import { editionStates, type OtherEdition, type Validity } from '../domain/knowledge.ts';

export const edition = z
  .object({
    state: z
      .enum(editionStates)
      .describe(
        "As of today. Only in_force is today's rule. in_doubt: a mistake in its dates or audience awaits its owner.",
      ),
    from: z.string().optional().describe('Its first day in force.'),
    until: z.string().optional().describe('Its last day in force.'),
    applies_to: z.record(z.string(), z.array(z.string())).optional(),
    audience: z
      .object({ en: z.string(), zh: z.string() })
      .optional()
      .describe('`applies_to` in words.'),
    for_others: z.boolean().optional().describe('It does not apply to the person who asks.'),
  })
  .describe('When and for whom it is the rule. Absent if it simply is, for everyone.');

export const otherEditions = z
  .array(z.object({ source_id: z.string(), title: z.string(), edition }))
  .optional()
  .describe(
    "Editions to mention, with their dates: an announced change, today's rule beside another time's, or one that would answer but is not in force.",
  );

type Edition = z.output<typeof edition>;
type Others = z.output<typeof otherEditions>;

export function describeEdition({ appliesTo, isForOthers, ...rest }: Validity): Edition {
  return { ...rest, applies_to: appliesTo, for_others: isForOthers || undefined };
}

export function describeOthers(others: OtherEdition[] = []): Others {
  if (others.length === 0) return undefined;
  return others.map(({ id, title, validity }) => ({
    source_id: id,
    title,
    edition: describeEdition(validity),
  }));
}

/** The label that a model reads. */
export function editionText({ state, from, until, audience, for_others }: Edition): string {
  const days = `${from ? ` from ${from}` : ''}${until ? ` until ${until}` : ''}`;
  const was = days && `, in force${days}`;
  const when = {
    in_force: `in force today${days && `,${days}`}`,
    future: `NOT today's rule: announced, to be in force${days}`,
    expired: `NOT today's rule: expired${was}`,
    superseded: `NOT today's rule: superseded${was}`,
    draft: 'NOT a rule: a draft',
    in_doubt: 'NOT to be given as the rule: its dates or audience are in doubt',
  }[state];
  const whom = audience
    ? `; for ${audience.en}${for_others ? ', and NOT for this person' : ''}`
    : '';
  return when + whom;
}

export function othersText(others: Others = []): string[] {
  if (others.length === 0) return [];
  const lines = others.map(
    (other) => `- ${other.title} (source_id ${other.source_id}; ${editionText(other.edition)})`,
  );
  return [['Mention these other editions, with their dates:', ...lines].join('\n')];
}
