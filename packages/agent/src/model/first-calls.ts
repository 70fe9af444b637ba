import { forModels } from '../routing/scores.ts';
import type { ToolListing } from '../toolbox.ts';
import { systemPrompt } from './context.ts';
import type { Model } from './provider.ts';
import { askModel, type ToolCall } from './request.ts';
import { toolSetOf } from './tools.ts';

/**
 * The calls that a model makes first for a request. None of them is run. No Skill is loaded, so
 * the choice rests on the tools' own descriptions, as it does in any MCP client.
 */
export async function firstCalls(
  model: Model,
  tools: readonly ToolListing[],
  request: string,
): Promise<ToolCall[]> {
  const { calls } = await askModel(model, {
    system: systemPrompt({ skills: [] }),
    tools: toolSetOf({ tools: forModels(tools), skills: [] }),
    messages: [{ role: 'user', content: request }],
  });
  return calls;
}
