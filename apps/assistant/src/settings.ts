import { agentSettings } from '@kb/agent';
import { type ServiceContext, setting } from '@kb/runtime';
import { z } from 'zod';

const origin = setting.url.transform((url) => new URL(url).origin);

export const settings = {
  KB_PUBLIC_URL: origin.describe('The origin that people open in a browser.'),
  KB_GATEWAY_URL: origin
    .optional()
    .describe('Where this service reaches the gateway, when that is not KB_PUBLIC_URL.'),
  KB_ASSISTANT_SECRET: setting.secret.describe(
    "Its client secret at identity, which also encrypts people's tokens. The same on every replica.",
  ),
  KB_COMPANY_NAME: z.string().default('KB Assistant').describe('The name at the top of the page.'),
  KB_COMPANY_LOGO: z
    .string()
    .optional()
    .describe('An SVG, PNG or JPEG file shown beside the name.'),
  ...agentSettings,
};

export type Context = ServiceContext<typeof settings> & ServiceContext;
export type AssistantConfig = Context['config'];
