import { z } from 'zod';
import { brokenLimit } from './value-limits.ts';

/** The keywords of JSON Schema that say how a value was meant. Any others are left to validation. */
const keywords = z
  .object({
    type: z.union([z.string(), z.array(z.string())]),
    anyOf: z.array(z.unknown()),
    default: z.unknown(),
    properties: z.record(z.string(), z.unknown()),
    required: z.array(z.string()),
    items: z.unknown(),
    enum: z.array(z.unknown()),
    const: z.unknown(),
    pattern: z.string(),
    format: z.string(),
    minLength: z.number(),
  })
  .partial()
  .catch({});
type Keywords = z.output<typeof keywords>;

/** What a schema expects of one value. */
interface Shape {
  types: Set<string>;
  fallback: unknown;
  /** Those of `PLACEHOLDERS` that cannot be a value here. */
  placeholders: string[];
  properties?: Map<string, Shape & { isRequired: boolean }>;
  items?: Shape;
}

/** What models write in an argument for which they have no value. */
const PLACEHOLDERS = ['', 'null'];

const shapes = new WeakMap<object, Shape>();

/**
 * Reads arguments as the model meant them, at every depth: "false" as false, "3" as 3, a list or an
 * object in a string as the JSON that it is, null and "" as left out, and a left-out argument as its
 * default. Where the schema allows what was sent, it is kept: "" may be meant to clear a note.
 * The gateway and the server both do this, so that what is approved and hashed is what runs.
 * A value that fits no rule is left for validation to refuse.
 */
export function normaliseArguments(
  inputSchema: object,
  given: Record<string, unknown>,
): Record<string, unknown> {
  const shape = shapes.get(inputSchema) ?? shapeOf(inputSchema);
  shapes.set(inputSchema, shape);
  return normaliseObject(given, shape);
}

export function isPlaceholder(value: unknown, among = PLACEHOLDERS): boolean {
  return typeof value === 'string' && among.includes(value.trim());
}

function shapeOf(schema: unknown): Shape {
  const own = keywords.parse(schema);
  const options = own.anyOf?.map((option) => keywords.parse(option)) ?? [];
  const all = [own, ...options];
  // With two kinds of object or of list to choose from, nothing says which rules apply inside.
  const theOnly = (keyword: keyof Keywords): Keywords => {
    const having = all.filter((option) => option[keyword] !== undefined);
    return (having.length === 1 && having[0]) || {};
  };
  const { properties, required = [] } = theOnly('properties');
  const { items } = theOnly('items');
  return {
    types: new Set(all.flatMap(({ type }) => type ?? [])),
    fallback: own.default,
    placeholders: PLACEHOLDERS.filter(
      (text) => refuses(own, text) || (own.anyOf && options.every((each) => refuses(each, text))),
    ),
    properties:
      properties &&
      new Map(
        Object.entries(properties).map(([name, property]) => [
          name,
          { ...shapeOf(property), isRequired: required.includes(name) },
        ]),
      ),
    items: items === undefined ? undefined : shapeOf(items),
  };
}

function refuses(schema: Keywords, text: string): boolean {
  const { type = 'string', minLength = 0, pattern = '', format } = schema;
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  return (
    ![type].flat().includes('string') ||
    text.length < minLength ||
    choices?.includes(text) === false ||
    (format !== undefined && text === '') ||
    !matches(pattern, text)
  );
}

/** A pattern that JavaScript cannot read rules nothing out. */
function matches(pattern: string, text: string): boolean {
  try {
    return new RegExp(pattern, 'u').test(text);
  } catch {
    return true;
  }
}

function normaliseObject(given: object, { properties }: Shape): Record<string, unknown> {
  const values = new Map<string, unknown>(Object.entries(given));
  for (const [name, property] of properties ?? []) {
    const sent = values.get(name);
    const read = sent === undefined ? undefined : normalise(sent, property);
    const isLeftOut =
      read === undefined ||
      (read === null && !property.types.has('null')) ||
      (!property.isRequired && isPlaceholder(read, property.placeholders));
    const value = isLeftOut ? property.fallback : read;
    if (value === undefined) values.delete(name);
    else values.set(name, value);
  }
  return Object.fromEntries(values);
}

function normalise(sent: unknown, shape: Shape): unknown {
  const { types, items } = shape;
  const value = typeof sent === 'string' && !types.has('string') ? fromText(sent, types) : sent;
  if (Array.isArray(value)) return items ? value.map((item) => normalise(item, items)) : value;
  if (typeof value === 'object' && value !== null) return normaliseObject(value, shape);
  if (Number.isSafeInteger(value) && types.size === 1 && types.has('string'))
    return JSON.stringify(value);
  return value;
}

function fromText(sent: string, types: Set<string>): unknown {
  const text = sent.trim().toLowerCase();
  if (types.has('boolean') && (text === 'true' || text === 'false')) return text === 'true';
  if ((types.has('integer') || types.has('number')) && /^-?\d+(\.\d+)?$/.test(text))
    return Number(text);
  const isJson =
    (types.has('array') && text.startsWith('[')) || (types.has('object') && text.startsWith('{'));
  if (!isJson) return sent;
  try {
    const parsed: unknown = JSON.parse(sent);
    // Inside a string it has passed none of the limits on a request.
    return brokenLimit(parsed) ? sent : parsed;
  } catch {
    return sent;
  }
}
