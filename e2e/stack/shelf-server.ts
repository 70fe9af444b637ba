import { defineContract, MEGABYTE } from '@kb/api';
import type { Caller } from '@kb/auth-audit';
import { Refusal } from '@kb/runtime';
import { defineRoute, defineServer } from '@kb/server-kit';
import { z } from 'zod';
import type { Stack } from './stack.ts';

const book = { server: 'shelf', params: z.object({ book: z.string() }) } as const;

export const upload = defineContract({
  ...book,
  method: 'PUT',
  path: '/books/:book',
  query: z.object({ name: z.string() }),
  body: 'bytes',
  maxBodyBytes: 2 * MEGABYTE,
  reply: z.object({ bytes: z.number() }),
});
export const download = defineContract({
  ...book,
  method: 'GET',
  path: '/books/:book',
  reply: 'file',
});
export const count = defineContract({
  server: 'shelf',
  method: 'GET',
  path: '/books/count',
  reply: z.object({ books: z.number(), version: z.string() }),
});
export const lend = defineContract({
  server: 'shelf',
  method: 'POST',
  path: '/loans',
  body: z.object({ book: z.string(), days: z.int().max(30), note: z.string().optional() }),
  reply: z.object({ days: z.number() }),
});

const open = { scope: 'notes', groups: 'all' };
export const SHELF_RULES = {
  'PUT /books/:book': { ...open, max_body_mb: 2, audit: { ids: ['book'] } },
  'GET /books/:book': open,
  'GET /books/count': { ...open, groups: ['finance'] },
  'POST /loans': { ...open, audit: { ids: ['book'] } },
};

/** What a test can see of the server, and change in it. */
export interface Shelf {
  endpoint: string;
  callers: Caller[];
  /** Runs inside each loan, to make it slow or broken. */
  onLend?: () => unknown;
  stop: () => Promise<void>;
}

/** A small server on the kit, with one HTTP route of each kind. */
export async function serveShelf(stack: Stack, version = '1.0.0'): Promise<Shelf> {
  const books = new Map<string, { name: string; bytes: Uint8Array; borrower?: string }>();
  const find = (id: string): NonNullable<ReturnType<typeof books.get>> => {
    const found = books.get(id);
    if (!found) throw new Refusal(404, 'not_found', 'There is no such book.');
    return found;
  };
  const routes = [
    defineRoute(upload, {
      scope: 'notes',
      serve({ params, query: { name }, body: bytes }, { caller }) {
        shelf.callers.push(caller);
        books.set(params.book, { name, bytes });
        return { bytes: bytes.length };
      },
    }),
    defineRoute(download, { scope: 'notes', serve: ({ params }) => find(params.book) }),
    defineRoute(count, { scope: 'notes', serve: () => ({ books: books.size, version }) }),
    defineRoute(lend, {
      scope: 'notes',
      fields: { days: { en: 'Days', zh: '天数' } },
      async serve({ body }, { caller, touch }) {
        const found = find(body.book);
        touch({ documents: [body.book] });
        await shelf.onLend?.();
        const { borrower } = found;
        if (borrower) throw new Refusal(409, 'lent', 'Someone has it.', { borrower });
        found.borrower = caller.id;
        return { days: body.days, undeclared: found.name };
      },
    }),
  ];
  const definition = defineServer({
    name: 'shelf',
    version,
    summary: 'books, for tests',
    sensitivity: 'normal',
    settings: {},
    open: () => ({ deps: {}, routes }),
    tools: [],
  });
  const shelf: Shelf = { callers: [], ...(await stack.serve(definition)) };
  return shelf;
}
