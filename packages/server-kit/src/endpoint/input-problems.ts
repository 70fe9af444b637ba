import type { Display } from '@kb/registry/display';
import { fieldOf, labelOf } from '@kb/registry/labels';
import { z } from 'zod';
import type { ForPerson } from './call.ts';

type Issue = z.core.$ZodIssue;
type Language = keyof ForPerson;

interface Described {
  inputSchema: Record<string, unknown>;
  display?: Display;
}

/** More would not be read, and the model gets them all. */
const MAX_PROBLEMS = 3;

const en = {
  missing: (field: string) => `“${field}” is missing.`,
  tooLong: (field: string, limit: string) =>
    `“${field}” is too long: it can have at most ${limit} characters.`,
  tooShort: (field: string, limit: string) =>
    `“${field}” is too short: it needs at least ${limit} characters.`,
  tooMany: (field: string, limit: string) => `“${field}” can have at most ${limit} entries.`,
  tooFew: (field: string, limit: string) => `“${field}” needs ${limit} or more entries.`,
  atMost: (field: string, limit: string) => `“${field}” can be at most ${limit}.`,
  below: (field: string, limit: string) => `“${field}” must be less than ${limit}.`,
  atLeast: (field: string, limit: string) => `“${field}” must be at least ${limit}.`,
  above: (field: string, limit: string) => `“${field}” must be more than ${limit}.`,
  notANumber: (field: string) => `“${field}” must be a number.`,
  notWhole: (field: string) => `“${field}” must be a whole number.`,
  notAChoice: (field: string) => `“${field}” is not one of the choices.`,
  notValid: (field: string) => `“${field}” is not in a form that can be used.`,
  between: ' ',
};

const zh: typeof en = {
  missing: (field) => `请填写“${field}”。`,
  tooLong: (field, limit) => `“${field}”太长，最多 ${limit} 个字符。`,
  tooShort: (field, limit) => `“${field}”太短，至少需要 ${limit} 个字符。`,
  tooMany: (field, limit) => `“${field}”最多 ${limit} 项。`,
  tooFew: (field, limit) => `“${field}”至少需要 ${limit} 项。`,
  atMost: (field, limit) => `“${field}”不能大于 ${limit}。`,
  below: (field, limit) => `“${field}”必须小于 ${limit}。`,
  atLeast: (field, limit) => `“${field}”不能小于 ${limit}。`,
  above: (field, limit) => `“${field}”必须大于 ${limit}。`,
  notANumber: (field) => `“${field}”必须是数字。`,
  notWhole: (field) => `“${field}”必须是整数。`,
  notAChoice: (field) => `“${field}”不在可选范围内。`,
  notValid: (field) => `“${field}”的格式不正确。`,
  between: '',
};

const withProperties = z.object({ properties: z.record(z.string(), z.unknown()).default({}) });

/**
 * Tells a person which fields are wrong and how, each by the label that a form gives it. It quotes
 * no value, since the sentence may be stored. It gives nothing when no field of theirs is at fault.
 */
export function explainInput(
  issues: readonly Issue[],
  { inputSchema, display }: Described,
  args: Record<string, unknown>,
): ForPerson | undefined {
  const { properties } = withProperties.parse(inputSchema);
  const firstOfEachField = Object.keys(properties)
    .flatMap((name) => issues.find(({ path }) => path[0] === name) ?? [])
    .slice(0, MAX_PROBLEMS);
  if (firstOfEachField.length === 0) return undefined;

  const inWords = (language: Language, say: typeof en): string =>
    firstOfEachField
      .map((issue) => {
        const name = String(issue.path[0]);
        const field = labelOf(fieldOf(display, name), name, language);
        if (args[name] === undefined || args[name] === '') return say.missing(field);
        // A limit on a part of a list or an object is not a limit on the field.
        return issue.path.length > 1 ? say.notValid(field) : sentence(issue, field, say);
      })
      .join(say.between);
  return { en: inWords('en', en), zh: inWords('zh', zh) };
}

/** The same for a tool of which only the JSON Schema is known, as at the gateway. */
export function explainArguments(
  tool: Described,
  args: Record<string, unknown>,
): ForPerson | undefined {
  try {
    const { error } = z.fromJSONSchema(tool.inputSchema).safeParse(args);
    return explainInput(error?.issues ?? [], tool, args);
  } catch {
    // Zod cannot read every schema. The person then gets the general sentence for bad input.
    return undefined;
  }
}

function sentence(issue: Issue, field: string, say: typeof en): string {
  switch (issue.code) {
    case 'too_big': {
      const limit = issue.maximum.toLocaleString('en');
      if (issue.origin === 'string') return say.tooLong(field, limit);
      if (issue.origin === 'array') return say.tooMany(field, limit);
      return issue.inclusive ? say.atMost(field, limit) : say.below(field, limit);
    }
    case 'too_small': {
      const limit = issue.minimum.toLocaleString('en');
      if (issue.origin === 'string')
        return issue.minimum > 1 ? say.tooShort(field, limit) : say.missing(field);
      if (issue.origin === 'array') return say.tooFew(field, limit);
      return issue.inclusive ? say.atLeast(field, limit) : say.above(field, limit);
    }
    case 'invalid_value':
      return say.notAChoice(field);
    case 'invalid_type':
      if (issue.expected === 'int') return say.notWhole(field);
      return issue.expected === 'number' ? say.notANumber(field) : say.notValid(field);
    default:
      return say.notValid(field);
  }
}
