import type { PinnedTool, ToolRule } from '@kb/registry';
import type { Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';

export const APPROVAL_REQUIRED = 'approval_required';

export function isWrite({ annotations }: PinnedTool): boolean {
  return annotations?.readOnlyHint !== true;
}

/** A pinned tool as clients see it: under its public name, with what the gateway adds to it. */
export function advertise(name: string, pinned: PinnedTool, { write, deprecated }: ToolRule): Tool {
  const notice = deprecated
    ? `Deprecated: use ${deprecated.use} instead. ${deprecated.note ?? ''}`.trim()
    : '';
  const needsApproval = write !== undefined && write.approval !== 'none';
  return {
    name,
    ...pinned,
    description: [notice, pinned.description].filter(Boolean).join('\n'),
    outputSchema:
      needsApproval && pinned.outputSchema
        ? allowApprovalRequired(pinned.outputSchema)
        : pinned.outputSchema,
  };
}

const outputSchema = z.looseObject({
  properties: z
    .looseObject({ status: z.looseObject({ enum: z.array(z.unknown()).optional() }).optional() })
    .default({}),
  required: z.array(z.string()).default([]),
});

/** Clients check each result against this schema, and many refuse a union at its root. */
function allowApprovalRequired(schema: Record<string, unknown>): Record<string, unknown> {
  const { properties, required, ...rest } = outputSchema.parse(schema);
  const { status = { type: 'string' } } = properties;
  return {
    ...rest,
    properties: {
      ...properties,
      status: status.enum
        ? { ...status, enum: [...status.enum, APPROVAL_REQUIRED] }
        : { anyOf: [status, { const: APPROVAL_REQUIRED }] },
      approval_url: {
        type: 'string',
        description: `With ${APPROVAL_REQUIRED}: the page where a person approves this call.`,
      },
    },
    required: required.filter((field) => field === 'status'),
  };
}
