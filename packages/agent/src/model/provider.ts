import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { type Config, ConfigError, createOutbound, setting } from '@kb/runtime';
import type { LanguageModel } from 'ai';
import { z } from 'zod';
import { numberingCalls } from './call-numbering.ts';
import { streamingFetch } from './streaming-fetch.ts';

export const modelSettings = {
  KB_MODEL: z
    .string()
    .optional()
    .describe(
      "The model's name at its provider. With none, answers are extracts from the documents.",
    ),
  KB_MODEL_PROVIDER: z
    .enum(['openai-compatible', 'anthropic'])
    .default('openai-compatible')
    .describe('The API that the model speaks.'),
  KB_MODEL_URL: setting.url
    .optional()
    .describe("The API's base address, such as http://localhost:11434/v1. Anthropic needs none."),
  KB_MODEL_API_KEY: z.string().optional().describe('The key, if the provider needs one.'),
  KB_MODEL_CONTEXT_TOKENS: setting.count
    .min(2048)
    .default(32_000)
    .describe("The model's context window. History and retrieved text are trimmed to fit it."),
  KB_MODEL_MAX_STEPS: setting.count
    .default(10)
    .describe('Most requests to the model for one answer.'),
  KB_MODEL_MAX_TOKENS: setting.count
    .default(100_000)
    .describe('Most tokens, read and written, to spend on one answer.'),
  KB_MODEL_TIMEOUT_SECONDS: setting.count
    .default(120)
    .describe('How long one request to the model may take.'),
};

export interface Model {
  name: string;
  language: LanguageModel;
  contextTokens: number;
  maxSteps: number;
  maxTokens: number;
  close: () => Promise<void>;
}

/** The model that the settings name, if they name one. */
export function openModel(config: Config<typeof modelSettings>): Model | undefined {
  const { KB_MODEL: name, KB_MODEL_API_KEY: apiKey } = config;
  const isAnthropic = config.KB_MODEL_PROVIDER === 'anthropic';
  const baseURL = config.KB_MODEL_URL ?? (isAnthropic ? 'https://api.anthropic.com/v1' : undefined);
  if (!name && !baseURL) return undefined;
  const missing = (variable: keyof typeof modelSettings): ConfigError =>
    new ConfigError(`${variable} is not set. ${modelSettings[variable].description}`);
  if (!name) throw missing('KB_MODEL');
  if (!baseURL) throw missing('KB_MODEL_URL');
  if (isAnthropic && !apiKey) throw missing('KB_MODEL_API_KEY');

  const outbound = createOutbound({
    allow: [baseURL],
    connectTimeoutMs: 10_000,
    totalTimeoutMs: config.KB_MODEL_TIMEOUT_SECONDS * 1000,
  });
  const options = { baseURL, apiKey, fetch: streamingFetch(outbound) };
  return {
    name,
    language: isAnthropic
      ? createAnthropic(options)(name)
      : createOpenAICompatible({
          ...options,
          fetch: numberingCalls(options.fetch),
          name: 'model',
          includeUsage: true,
        })(name),
    contextTokens: config.KB_MODEL_CONTEXT_TOKENS,
    maxSteps: config.KB_MODEL_MAX_STEPS,
    maxTokens: config.KB_MODEL_MAX_TOKENS,
    close: outbound.close,
  };
}
