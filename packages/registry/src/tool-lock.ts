import { dirname, join } from 'node:path';
import { readConfigFile } from '@kb/runtime';
import { z } from 'zod';

const jsonSchema = z.looseObject({ type: z.literal('object') });

/** Everything about a tool that reaches a model. Any other field is dropped, and so never shown. */
const pinnedTool = z.object({
  title: z.string().optional(),
  description: z.string().optional(),
  inputSchema: jsonSchema,
  outputSchema: z.record(z.string(), z.unknown()).optional(),
  annotations: z.record(z.string(), z.unknown()).optional(),
});

/** By server, then version, then tool. */
const lockSchema = z.record(z.string(), z.record(z.string(), z.record(z.string(), pinnedTool)));

export type PinnedTool = z.output<typeof pinnedTool>;
export type ToolLock = z.output<typeof lockSchema>;

/** The lock sits beside the registry, so that one change, and one mount, carries both. */
export function lockPathFor(registryPath: string): string {
  return join(dirname(registryPath), 'tools.lock.json');
}

export function loadLock(path: string): ToolLock {
  return readConfigFile(path, lockSchema);
}

/** The tools of a `tools/list` result as the lock holds them. A malformed one is left out. */
export function pinTools(tools: unknown[]): Record<string, PinnedTool> {
  const listed = pinnedTool.extend({ name: z.string() });
  return Object.fromEntries(
    tools
      .flatMap((tool) => listed.safeParse(tool).data ?? [])
      .map(({ name, ...pinned }) => [name, pinned]),
  );
}
