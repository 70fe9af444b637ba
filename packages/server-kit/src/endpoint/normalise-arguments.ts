import { z } from 'zod';

const propertySchema = z
  .object({
    type: z.union([z.string(), z.array(z.string())]).optional(),
    anyOf: z.array(z.object({ type: z.string().optional() })).optional(),
    default: z.unknown().optional(),
  })
  .catch({})
  .transform(({ type = [], anyOf = [], default: fallback }) => ({
    types: new Set([type, ...anyOf.map((option) => option.type)].flat()),
    fallback,
  }));

const objectSchema = z.object({ properties: z.record(z.string(), propertySchema).default({}) });
type Property = z.output<typeof propertySchema>;

const parsedSchemas = new WeakMap<object, Map<string, Property>>();

/**
 * Reads arguments as the model meant them: "false" as false, "3" as 3, null as left out, and a
 * left-out argument as its default. The gateway and the server both do this, so that what is
 * approved and hashed is what runs. A value that fits no rule is left for validation to refuse.
 */
export function normaliseArguments(
  inputSchema: object,
  given: Record<string, unknown>,
): Record<string, unknown> {
  let properties = parsedSchemas.get(inputSchema);
  if (!properties) {
    properties = new Map(Object.entries(objectSchema.parse(inputSchema).properties));
    parsedSchemas.set(inputSchema, properties);
  }

  const values = new Map(Object.entries(given));
  for (const [name, property] of properties) {
    const value = normalise(values.get(name), property);
    if (value === undefined) values.delete(name);
    else values.set(name, value);
  }
  return Object.fromEntries(values);
}

function normalise(value: unknown, { types, fallback }: Property): unknown {
  if (value === undefined || (value === null && !types.has('null'))) return fallback;
  if (Number.isSafeInteger(value) && types.size === 1 && types.has('string'))
    return JSON.stringify(value);
  if (typeof value !== 'string' || types.has('string')) return value;

  const text = value.trim().toLowerCase();
  if (types.has('boolean') && (text === 'true' || text === 'false')) return text === 'true';
  if ((types.has('integer') || types.has('number')) && /^-?\d+(\.\d+)?$/.test(text))
    return Number(text);
  return value;
}
