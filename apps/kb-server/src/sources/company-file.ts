import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, type Logger, messageOf, readConfigFile } from '@kb/runtime';
import { z } from 'zod';
import { type Company, UNLISTED_COMPANY } from '../domain/company.ts';
import { fieldName } from '../files/edition-fields.ts';

export const companySettings = {
  KB_COMPANY: z
    .string()
    .optional()
    .describe(
      "A YAML file of the company's offices, other attributes and groups, if not .company.yaml in KB_DOCS_DIR.",
    ),
};

const name = z.union([z.string(), z.number().transform(String)]).pipe(z.string().min(1).max(100));
const names = z.union([
  z.array(name),
  name.transform((one) => [one]),
  z.null().transform(() => []),
]);
/** A plain list will do for values that have no other names. */
const values = z.union([
  z.record(z.string(), names),
  z.array(name).transform((list) => Object.fromEntries(list.map((value) => [value, []]))),
]);
const companyFile = z
  .strictObject({
    groups: names.default([]),
    attributes: z.record(z.string().transform(fieldName), values).default({}),
  })
  .nullish();

type CompanyConfig = Config<typeof companySettings> & { KB_DOCS_DIR?: string };

/** Reads the file that the settings name. Only the default one may be missing. */
export function readCompany(config: CompanyConfig): Company {
  const file = fileOf(config);
  if (!file || (!config.KB_COMPANY && versionOf(file) === undefined)) return UNLISTED_COMPANY;
  return readConfigFile(file, companyFile) ?? UNLISTED_COMPANY;
}

/**
 * Gives the company as its file now has it, and the same object until that changes. A file that
 * cannot be read leaves the last good one.
 */
export function openCompany(config: CompanyConfig, log: Pick<Logger, 'warn'>): () => Company {
  const file = fileOf(config);
  let company = UNLISTED_COMPANY;
  let version: number | undefined = -1;
  return () => {
    const current = file === undefined ? undefined : versionOf(file);
    if (current === version) return company;
    version = current;
    try {
      company = readCompany(config);
    } catch (error) {
      log.warn(`The company's offices and groups were not updated. ${messageOf(error)}`);
    }
    return company;
  };
}

function fileOf({ KB_COMPANY, KB_DOCS_DIR }: CompanyConfig): string | undefined {
  return KB_COMPANY ?? (KB_DOCS_DIR && join(KB_DOCS_DIR, '.company.yaml'));
}

function versionOf(file: string): number | undefined {
  try {
    return statSync(file).ctimeMs;
  } catch {
    return undefined;
  }
}
