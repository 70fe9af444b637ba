import { z } from 'zod';
import { code, codeList, prose, table } from './markdown.ts';

/** The parts of a JSON Schema that the page shows. A third-party schema may hold anything else. */
const fieldSchema = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  description: z.string().optional(),
  default: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  maxLength: z.number().optional(),
  maxItems: z.number().optional(),
  required: z.array(z.string()).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  items: z.unknown().optional(),
});
type Field = z.output<typeof fieldSchema>;

const fieldOf = (schema: unknown): Field => fieldSchema.safeParse(schema).data ?? {};
const literal = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

export function argumentTable(inputSchema: unknown): string {
  return (
    table(['Argument', 'Takes', 'Default', 'Meaning'], argumentRows(inputSchema)) ||
    'It takes no arguments.'
  );
}

export function resultFields(outputSchema: unknown): string[] {
  return Object.entries(fieldOf(outputSchema).properties ?? {}).map(([name, schema]) => {
    const { items, properties = fieldOf(items).properties } = fieldOf(schema);
    if (!properties) return name;
    const inner = `{${Object.keys(properties).join(', ')}}`;
    return `${name}: ${items ? `[${inner}]` : inner}`;
  });
}

function argumentRows(schema: unknown, prefix = ''): string[][] {
  const { properties = {}, required = [] } = fieldOf(schema);
  return Object.entries(properties).flatMap(([name, property]) => {
    const field = fieldOf(property);
    const unset = required.includes(name) ? 'Required' : '';
    return [
      [
        code(prefix + name),
        takes(field),
        field.default === undefined ? unset : code(literal(field.default)),
        prose(field.description ?? ''),
      ],
      ...argumentRows(field.items ?? field, `${prefix}${name}${field.items ? '[]' : ''}.`),
    ];
  });
}

function takes({ type = 'any', minimum, maximum, maxLength, maxItems, ...field }: Field): string {
  if (field.enum) return codeList(field.enum.map(literal));
  return [
    [type].flat().join(' or '),
    minimum !== undefined && `from ${minimum}`,
    maximum !== undefined && `up to ${maximum}`,
    maxLength !== undefined && `up to ${maxLength} characters`,
    maxItems !== undefined && `up to ${maxItems} items`,
  ]
    .filter(Boolean)
    .join(', ');
}
