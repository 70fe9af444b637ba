import type { Settings } from '@kb/runtime';
import type { Prompt, ResourceTemplateType, Tool } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import type { ServerDefinition } from './define.ts';
import { schemasOf } from './schemas.ts';

export interface Listing {
  tools: Tool[];
  resourceTemplates: ResourceTemplateType[];
  prompts: Prompt[];
}

/** What a server offers, as MCP lists it. It is the same for every caller; the gateway filters. */
export function listingOf<S extends Settings, Deps>({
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
