import type { Check } from '@kb/runtime';
import { jsonSchema, tool } from 'ai';
import type { Model } from './provider.ts';
import { askModel } from './request.ts';

const prompt = {
  system: 'This is a connection test. Call the tool that you are given, and write nothing.',
  messages: [{ role: 'user' as const, content: 'Call ping now.' }],
  tools: {
    ping: tool({
      description: 'Confirms the connection.',
      inputSchema: jsonSchema({ type: 'object', properties: {} }),
    }),
  },
};

/** One short request, which the model must answer with a tool call, as every real answer needs. */
export function checkModel(model: Model | undefined): Check {
  return async (signal) => {
    if (!model) return 'KB_MODEL is not set, so answers are extracts from the documents.';
    const { calls } = await askModel(model, prompt, { report() {}, signal });
    if (calls.length > 0) return `${model.name} answers, and calls tools.`;
    throw new Error(
      `${model.name} answers, but made no tool call. Switch on tool calling at its server, or set KB_MODEL to a model that has it.`,
    );
  };
}
