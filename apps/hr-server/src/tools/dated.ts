import type { Fields } from '@kb/server-kit';
import { z } from 'zod';
import type { Dated } from '../domain/hr-system.ts';

/** How both tools say when their figures are from. */
export const datedFields = {
  as_of: z.string().describe('The day that the figures are from, as YYYY-MM-DD.'),
  newer_export_refused: z
    .boolean()
    .optional()
    .describe('True if HR has exported newer data that could not be used.'),
};

export function datedOutput(figures: Dated): z.input<z.ZodObject<typeof datedFields>> {
  return { as_of: figures.asOf, newer_export_refused: figures.newerExportRefused || undefined };
}

const NOTICE =
  "HR's newer export could not be used, so these figures may be out of date. Ask your HR partner if you need the latest.";

/** The lines that end a tool's text. The blank one ends the list above it. */
export const refusalNotice = (isRefused?: boolean): string[] => (isRefused ? ['', NOTICE] : []);

export const datedLabels = {
  as_of: { en: 'As of {as_of}', zh: '截至 {as_of}', format: 'date' },
  newer_export_refused: {
    en: NOTICE,
    zh: 'HR 较新的导出文件无法使用，这些数据可能已过时。如需最新数据，请联系你的 HR 伙伴。',
    show: 'warning',
  },
} satisfies Fields;
