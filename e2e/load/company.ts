import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@kb/runtime';
import { scratchFolder } from '@kb/testkit';
import { z } from 'zod';
import { type Process, until } from '../stack/process.ts';
import { type Stack, startStack } from '../stack/stack.ts';
import { seededRandom, sentence } from './words.ts';

const TEAMS = 10;
const SERVERS = ['kb-server', 'it-ticket-server', 'hr-server'] as const;

/** Everything that belongs to a person is marked as theirs, so a reply shows whose data it holds. */
export interface Person {
  id: string;
  team: string;
  /** Their days of leave, and a thousandth of their pay. No two people have the same. */
  marker: number;
}

/** A made-up company of any size, on the real gateway, identity and three servers. */
export interface Company {
  stack: Stack;
  people: Person[];
  servers: Record<(typeof SERVERS)[number], Process>;
  addDocuments: (count: number) => void;
  /** Waits until some of the documents last added can be searched, and fails if all can. */
  midSync: () => Promise<void>;
  /** Waits until every document added so far can be searched. */
  indexed: () => Promise<void>;
}

const lines = (rows: string[]): string => `${rows.join('\n')}\n`;
const health = z.object({ index: z.object({ documents: z.number(), pending: z.number() }) });

export async function startCompany(
  size: { people: number; documents: number },
  env: Environment = {},
): Promise<Company> {
  const people = Array.from({ length: size.people }, (_item, n) => ({
    id: `person${n}`,
    team: `team${n % TEAMS}`,
    marker: (1000 + n) / 100,
  }));
  const folder = scratchFolder(filesOf(people));
  const docs = scratchFolder();

  let documents = 0;
  let earlier = 0;
  function addDocuments(count: number): void {
    earlier = documents;
    for (const end = documents + count; documents < end; documents++) {
      const readers = documents % 5 === 0 ? `team${(documents / 5) % TEAMS}` : 'all';
      writeFileSync(join(docs, `${readers}-${documents}.md`), documentFor(readers, documents));
    }
  }
  addDocuments(size.documents);

  const stack = await startStack({ KB_ACCOUNTS_FILE: join(folder, 'accounts.yaml'), ...env });
  const own = { KB_DOCS_DIR: docs, HR_EXPORT_DIR: join(folder, 'hr'), TICKETS_SAMPLE_FILE: '' };
  const servers = {
    'kb-server': await stack.addShipped('kb-server', own),
    'it-ticket-server': await stack.addShipped('it-ticket-server', own),
    'hr-server': await stack.addShipped('hr-server', own),
  };

  const index = (): Promise<z.output<typeof health>['index'] | undefined> =>
    fetch(`${servers['kb-server'].origin}/health`)
      .then(async (response) => health.parse(await response.json()).index)
      .catch(() => undefined);
  async function indexed(): Promise<void> {
    await until('the index', async () => {
      const now = await index();
      return now?.documents === documents && now.pending === 0;
    });
  }
  async function midSync(): Promise<void> {
    const stored = await until('the sync to begin', async () => {
      const now = (await index())?.documents ?? 0;
      return now > earlier && now;
    });
    if (stored === documents)
      throw new Error('The sync ended before it was seen. Add more documents.');
  }
  await indexed();
  return { stack, people, servers, addDocuments, midSync, indexed };
}

function filesOf(people: Person[]): Record<string, string> {
  const numbered = people.map((person, n) => ({ ...person, number: `E${1_000_000 + n}` }));
  const accounts = numbered.map(({ id, team, number }) => ({
    id,
    name: id,
    groups: [team],
    department: team,
    employee_number: number,
  }));
  return {
    'accounts.yaml': JSON.stringify({
      accounts: [...accounts, { id: 'admin', name: 'admin', groups: ['admin'] }],
    }),
    'hr/leave.csv': lines([
      'employee_number,kind,entitled,used,as_of',
      ...numbered.map(({ number, marker }) => `${number},annual,${marker},1,2026-01-31`),
    ]),
    'hr/payslips.csv': lines([
      'employee_number,month,currency,gross,deductions,net',
      ...numbered.map(({ number, marker }) => {
        const gross = Math.round(marker * 1000);
        return `${number},2026-01,CNY,${gross},1000,${gross - 1000}`;
      }),
    ]),
  };
}

/** Five sections of about 100 words. */
function documentFor(readers: string, n: number): string {
  const random = seededRandom(n);
  const sections = Array.from({ length: 5 }, () => {
    const body = Array.from({ length: 8 }, () => `${sentence(random, 12)}.`);
    return `## ${sentence(random, 2)}\n\n${body.join(' ')}\n`;
  });
  const front = readers === 'all' ? [] : ['---', `readers: [${readers}]`, '---'];
  return lines([...front, `# ${sentence(random, 3)}`, '', ...sections]);
}
