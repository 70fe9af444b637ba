import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readConfigFile } from '@kb/runtime';
import { z } from 'zod';
import { installRoot } from './install-root.ts';

const sampleSchema = z.strictObject({
  request: z.string().trim().min(1),
  /** Null when the right thing is to call nothing. */
  tool: z.string().nullable(),
  /** What these arguments must be, once defaults apply. Null means left out. */
  arguments: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
    .default({}),
  /** Words that these arguments must hold, where the wording is the model's own. */
  mentions: z.record(z.string(), z.string()).default({}),
});

export type Sample = z.output<typeof sampleSchema>;

export const readSamples = (file: string): Sample[] =>
  readConfigFile(file, z.array(sampleSchema).min(1));

/** The samples that the servers keep beside their code. */
export function shippedSampleFiles(): string[] {
  const apps = join(installRoot, 'apps');
  return readdirSync(apps)
    .map((app) => join(apps, app, 'evals.yaml'))
    .filter((file) => existsSync(file));
}

const withDefaults = z.object({
  properties: z.record(z.string(), z.object({ default: z.unknown().optional() })).default({}),
});

/** Servers read "3" as 3 and null as absent, so values are compared as text. */
const asText = (value: unknown = null): string =>
  (typeof value === 'string' ? value : JSON.stringify(value)).toLowerCase();

/** Whether the model made the sample's call, and none to another tool. */
export function isExpected(
  sample: Sample,
  calls: { name: string; input: unknown }[],
  inputSchema: object = {},
): boolean {
  if (calls.some(({ name }) => name !== sample.tool)) return false;
  const { properties } = withDefaults.parse(inputSchema);
  const fits = (input: unknown): boolean => {
    const given = z.record(z.string(), z.unknown()).safeParse(input).data;
    const read = (name: string): string => asText(given?.[name] ?? properties[name]?.default);
    return (
      given !== undefined &&
      Object.entries(sample.arguments).every(([name, value]) => read(name) === asText(value)) &&
      Object.entries(sample.mentions).every(([name, words]) => read(name).includes(asText(words)))
    );
  };
  return sample.tool === null || (calls.length > 0 && calls.every(({ input }) => fits(input)));
}
