import { type Display, displaySchema, TOOL_META } from '@kb/registry/display';
import type { Settings } from '@kb/runtime';
import type { Prompt, ResourceTemplateType, Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { ServerDefinition, Tool as DefinedTool } from './define.ts';
import { schemasOf } from './schemas.ts';

export interface Listing {
  tools: Tool[];
  resourceTemplates: ResourceTemplateType[];
  prompts: Prompt[];
}

/** What a server offers, as MCP lists it. It is the same for every caller; the gateway filters. */
export function listingOf<S extends Settings, Deps>({
  sensitivity,
  tools,
  resources = [],
  prompts = [],
}: ServerDefinition<S, Deps>): Listing {
  return {
    tools: tools.map((tool) => ({
      name: tool.name,
      title: tool.title,
      description: tool.description,
      inputSchema: schemasOf(tool).inputSchema,
      outputSchema: schemasOf(tool).outputSchema,
      annotations: {
        readOnlyHint: tool.effect === 'read',
        destructiveHint: tool.effect === 'destructive',
        idempotentHint: tool.idempotent ?? tool.effect === 'read',
        openWorldHint: tool.openWorld ?? false,
      },
      _meta: {
        [TOOL_META]: {
          ...((tool.private === true || sensitivity === 'high') && { private: true }),
          ...(tool.display && { display: displayOf(tool, tool.display) }),
        },
      },
    })),
    resourceTemplates: resources.map(({ name, title, description, uriTemplate }) => ({
      name,
      title,
      description,
      uriTemplate,
      mimeType: 'application/json',
    })),
    prompts: prompts.map(({ name, title, description, input }) => ({
      name,
      title,
      description,
      arguments: Object.entries<z.ZodType>(input.shape).map(([argument, schema]) => ({
        name: argument,
        description: schema.description,
        required: !schema.safeParse(undefined).success,
      })),
    })),
  };
}

/** A tool's display, checked, and without the shared labels of fields that it does not have. */
function displayOf<Deps>(tool: DefinedTool<Deps>, declared: Display): Display {
  const { data: display, error } = displaySchema.safeParse(declared);
  if (error)
    throw new Error(`The display of ${tool.name} is not valid:\n${z.prettifyError(error)}`);
  if (!display.fields) return display;

  const { inputSchema, outputSchema } = schemasOf(tool);
  const names = new Set(propertyNames([inputSchema, outputSchema]));
  const fields = Object.entries(display.fields).filter(([path]) =>
    path.split('.').every((name) => names.has(name)),
  );
  return { ...display, fields: Object.fromEntries(fields) };
}

/** Every property that a JSON Schema names, at any depth. */
function propertyNames(schema: unknown): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const names = 'properties' in schema ? Object.keys(schema.properties ?? {}) : [];
  return [...names, ...Object.values(schema).flatMap(propertyNames)];
}
