import { z } from 'zod';
import type { Operation } from './define.ts';

export type ObjectSchema = { type: 'object'; [keyword: string]: unknown };

interface Schemas {
  /** Refuses unknown arguments: a misspelt `dryrun` must not fall back to a default in silence. */
  strictInput: z.ZodObject;
  inputSchema: ObjectSchema;
  outputSchema: ObjectSchema;
}

const cache = new WeakMap<object, Schemas>();

/** An operation's schemas as they go on the wire, in JSON Schema 2020-12. */
export function schemasOf<Deps>(operation: Operation<Deps>): Schemas {
  let schemas = cache.get(operation);
  if (!schemas) {
    const strictInput = operation.input.strict();
    schemas = {
      strictInput,
      inputSchema: toJsonSchema(strictInput, 'input'),
      outputSchema: toJsonSchema(operation.output, 'output'),
    };
    cache.set(operation, schemas);
  }
  return schemas;
}

function toJsonSchema(schema: z.ZodObject, io: 'input' | 'output'): ObjectSchema {
  const json = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      // Zod bounds every integer by 2^53, which tells a model nothing and costs it tokens.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // Clients validate results against a list that they cached, and a release may add a field.
      if (io === 'output' && jsonSchema.additionalProperties === false) {
        delete jsonSchema.additionalProperties;
      }
    },
  });
  return { ...json, type: 'object' };
}
