import { prose, table } from '../reference/markdown.ts';
import type { Access } from './access.ts';
import type { Evidence } from './evidence.ts';

const NOT_SHOWN = `- An expired token, or one for another audience: only the issuer can make those.
- That each rule is enforced for other people. This run has one token.
- Which documents a person can read, and whether a server can be reached around the gateway.
- A gateway that lies. For that, export the log and run \`audit verify FILE\` with a key that you kept.`;

/** The evidence as a Markdown page for a security reviewer. */
export function reportOf({ ok, url, time, by, sections, access, checkpoint }: Evidence): string {
  const failed = sections.filter(({ findings }) => findings.some((finding) => !finding.ok));
  return [
    `# Security evidence for ${url}`,
    `Gathered at ${time} by ${prose(by)}.`,
    ok ? '**Every check passed.**' : `**Failed: ${failed.map(({ name }) => name).join('; ')}.**`,
    ...sections.flatMap(({ name, findings }) => [
      `## ${name}`,
      table(
        ['Check', 'Result', 'What was found'],
        findings.map((one) => [
          prose(one.subject),
          one.ok ? 'pass' : '**FAIL**',
          prose(one.message),
        ]),
      ),
    ]),
    '## Every rule',
    `What is not listed here is denied. Limits are for each person, and scale with \`KB_RATE_LIMIT_PER_MINUTE\`, which is ${access.calls_per_minute ?? 'not reported'}.`,
    table(
      ['Server', 'What', 'Scope', 'People', 'Machines', 'Clients', 'Approval of a write', 'Limits'],
      access.permissions.map((rule) => rowOf(rule).map(prose)),
    ),
    '## Checkpoint',
    'Keep this line. With it, `audit verify --checkpoint FILE` proves later that nothing up to here was cut.',
    `    ${JSON.stringify(checkpoint)}`,
    '## What this does not show',
    NOT_SHOWN,
  ].join('\n\n');
}

function rowOf(rule: Access['permissions'][number]): string[] {
  const { server, kind, name, scope, groups, machines, clients, write, per_minute, per_day } = rule;
  const approval = write?.approval ?? '';
  return [
    server,
    `${kind} ${name}`,
    scope,
    groups === 'all' ? 'all staff' : groups.join(', ') || 'none',
    machines.join(', ') || 'none',
    clients?.join(', ') ?? 'any',
    typeof approval === 'object' ? `someone else in ${approval.group}` : approval,
    [per_minute && `${per_minute} a minute`, per_day && `${per_day} a day`]
      .filter(Boolean)
      .join(', '),
  ];
}
