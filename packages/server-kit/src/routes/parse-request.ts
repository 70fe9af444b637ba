import type { Contract, RouteRequest } from '@kb/api';
import { Refusal } from '@kb/runtime';
import { z } from 'zod';
import type { ForPerson } from '../endpoint/call.ts';
import { explainInput } from '../endpoint/input-problems.ts';
import { isFileType } from '../endpoint/route-wire.ts';
import { brokenLimit } from '../endpoint/value-limits.ts';
import type { Route } from './define-route.ts';

type Issue = z.core.$ZodIssue;

/** A list of 100,000 bad items would otherwise get an answer of as many lines. */
const MAX_ISSUES = 20;
const NOTHING = z.strictObject({});

export class BadInput extends Refusal {
  readonly forPerson?: ForPerson;

  constructor(message: string, fields: string[] = [], forPerson?: ForPerson) {
    super(400, 'bad_input', message, fields.length > 0 ? { fields } : undefined);
    this.forPerson = forPerson;
  }
}

/** Checks each part of a request against the contract. As for a tool, an unknown name is refused. */
export function parseRouteRequest(
  route: Route,
  sent: { params: unknown; query: unknown; bytes: Buffer; type?: string },
): RouteRequest<Contract> {
  const { params = NOTHING, query = NOTHING, body = NOTHING } = route.contract;
  checkLimits([sent.params, sent.query]);
  const inUrl = {
    params: parsePart(route, params, sent.params),
    query: parsePart(route, query, sent.query),
  };
  if (body === 'bytes') return { ...inUrl, body: sent.bytes };
  // The gateway does not look into such a body, so its ids would be missing from the audit record.
  if (sent.bytes.length > 0 && isFileType(sent.type))
    throw new Refusal(415, 'not_json', 'Send the body as application/json.');
  const json = parseJson(sent.bytes);
  if (!route.cleansText) checkLimits(json);
  return { ...inUrl, body: parsePart(route, body, json) };
}

function checkLimits(value: unknown): void {
  // A text may be a whole page here. The schema and the size of the body limit it.
  const broken = brokenLimit(value, Infinity);
  if (broken) throw new BadInput(broken);
}

function parseJson(bytes: Buffer): unknown {
  try {
    return bytes.length === 0
      ? {}
      : JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal(400, 'bad_json', 'The body is not JSON in UTF-8.');
  }
}

const strictSchemas = new WeakMap<z.ZodType, z.ZodType>();

function strict(schema: z.ZodType): z.ZodType {
  if (!(schema instanceof z.ZodObject)) return schema;
  const made = strictSchemas.get(schema) ?? schema.strict();
  strictSchemas.set(schema, made);
  return made;
}

function parsePart({ fields }: Route, schema: z.ZodType, value: unknown): unknown {
  const parsed = strict(schema).safeParse(value);
  if (parsed.success) return parsed.data;

  const issues = parsed.error.issues.flatMap(ofClosestChoice).slice(0, MAX_ISSUES);
  const names = [...new Set(issues.flatMap(({ path }) => path.slice(0, 1).map(String)))];
  const inputSchema = { properties: Object.fromEntries(names.map((name) => [name, {}])) };
  const given = z.record(z.string(), z.unknown()).catch({}).parse(value);
  throw new BadInput(
    z.prettifyError({ issues }),
    names,
    explainInput(issues, { inputSchema, display: { fields } }, given),
  );
}

/** Of a body that fits none of its shapes, zod says only "Invalid input". This says what is wrong. */
function ofClosestChoice(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union' || issue.message !== 'Invalid input') return [issue];
  const strangers = (issues: Issue[]): number =>
    issues.flatMap((each) =>
      each.code === 'unrecognized_keys' && each.path.length === 0 ? each.keys : [],
    ).length;
  const [closest] = issue.errors.toSorted((a, b) => strangers(a) - strangers(b));
  if (!closest) return [issue];
  return closest.map((each) => ({ ...each, path: [...issue.path, ...each.path] }));
}
