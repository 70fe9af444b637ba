import type { Caller } from '@kb/auth-audit';
import {
  type CallContext,
  defineServer,
  defineTool,
  listingOf,
  type ServerDefinition,
} from '@kb/server-kit';
import { z } from 'zod';
import type { Stack } from './stack.ts';

/** What a test can see of the server, and change in it. */
export interface Notes {
  written: { text: string; approver?: string }[];
  callers: Caller[];
  /** Runs inside each read, to make it slow or broken. */
  onRead?: () => unknown;
  checksPass: boolean;
}

export interface Variant {
  version?: string;
  readDescription?: string;
  readInput?: z.ZodRawShape;
}

/** A small server on the kit, with one tool of each kind that the gateway treats differently. */
function notesServer(
  notes: Notes,
  variant: Variant,
): ServerDefinition<Record<never, never>, Notes> {
  const { version = '1.0.0', readDescription = 'Reads the notes.', readInput } = variant;
  const write = (
    name: string,
    effect: 'write' | 'destructive',
  ): ServerDefinition<never, Notes>['tools'][number] =>
    defineTool({
      name,
      title: name,
      description: `Changes the notes, by ${name}.`,
      effect,
      scope: 'notes',
      input: z.object({ text: z.string(), dry_run: z.boolean().default(false) }),
      output: z.object({ saved: z.boolean() }),
      run({ text, dry_run }, { deps, approval }: CallContext<Notes>) {
        if (!dry_run) deps.written.push({ text, approver: approval?.approver });
        return { saved: !dry_run };
      },
      render: ({ saved }) => (saved ? 'Saved.' : 'A preview.'),
    });
  const read = defineTool({
    name: 'read_notes',
    title: 'Read notes',
    description: readDescription,
    effect: 'read',
    scope: 'notes',
    input: z.object({ about: z.string().optional(), ...readInput }),
    output: z.object({ version: z.string(), checks: z.array(z.object({ ok: z.boolean() })) }),
    async run(_input, { caller, deps }: CallContext<Notes>) {
      deps.callers.push(caller);
      await deps.onRead?.();
      return { version, checks: [{ ok: deps.checksPass }] };
    },
    render: () => `Notes, from ${version}.`,
  });
  return defineServer({
    name: 'notes',
    version,
    summary: 'notes, for tests',
    sensitivity: 'normal',
    settings: {},
    open: () => ({ deps: notes }),
    tools: [
      read,
      write('add_note', 'write'),
      write('sign_note', 'write'),
      write('delete_note', 'destructive'),
    ],
  });
}

const open = { scope: 'notes', groups: 'all' };
export const NOTES_RULES = {
  read_notes: open,
  add_note: { ...open, write: { approval: 'none', preview: 'dry_run' } },
  sign_note: { ...open, write: { approval: { group: 'it' } } },
  delete_note: { ...open, write: { approval: 'self', preview: 'dry_run' } },
};

export interface RunningNotes {
  notes: Notes;
  endpoint: string;
  tools: unknown[];
  stop: () => Promise<void>;
}

export async function serveNotes(stack: Stack, variant: Variant = {}): Promise<RunningNotes> {
  const notes: Notes = { written: [], callers: [], checksPass: true };
  const definition = notesServer(notes, variant);
  return { notes, tools: listingOf(definition).tools, ...(await stack.serve(definition)) };
}

/** Serves the notes, and registers and pins them as version 1.0.0. */
export async function addNotes(stack: Stack, entry: object = {}): Promise<RunningNotes> {
  const running = await serveNotes(stack);
  await stack.register(
    'notes',
    { endpoint: running.endpoint, tools: NOTES_RULES, ...entry },
    { '1.0.0': running.tools },
  );
  return running;
}
