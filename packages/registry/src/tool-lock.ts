import { dirname, join } from 'node:path';
import { readConfigFile } from '@kb/runtime';
import { z } from 'zod';
import { declaredSchema, displaySchema, TOOL_META } from './display.ts';

const jsonSchema = z.looseObject({ type: z.literal('object') });

/** Everything about a tool that reaches a model or a person. Any other field is dropped. */
const pinnedTool = z.object({
  title: z.string().optional(),
  description: z.string().optional(),
  inputSchema: jsonSchema,
  outputSchema: z.record(z.string(), z.unknown()).optional(),
  annotations: z.record(z.string(), z.unknown()).optional(),
  ...declaredSchema.shape,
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

/** Labels that cannot be read are dropped. A claim to be private that cannot be read counts as one. */
const declared = z.object({
  private: z.boolean().optional().catch(true),
  display: displaySchema.optional().catch(undefined),
});
const listedTool = pinnedTool.omit({ private: true, display: true }).extend({
  name: z.string(),
  _meta: z
    .object({ [TOOL_META]: declared })
    .optional()
    .catch(undefined),
});

/** The tools of a `tools/list` result as the lock holds them. A malformed one is left out. */
export function pinTools(tools: unknown[]): Record<string, PinnedTool> {
  return Object.fromEntries(
    tools
      .flatMap((tool) => listedTool.safeParse(tool).data ?? [])
      .map(({ name, _meta, ...pinned }) => [name, { ...pinned, ..._meta?.[TOOL_META] }]),
  );
}
