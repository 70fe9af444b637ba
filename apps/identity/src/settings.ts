import { registrySettings } from '@kb/registry';
import { type ServiceContext, setting } from '@kb/runtime';
import { z } from 'zod';

export const settings = {
  ...registrySettings,
  KB_PUBLIC_URL: setting.url
    .transform((url) => new URL(url).origin)
    .describe('The origin that people and clients use. It is the issuer of every token.'),
  KB_IDENTITY_SECRET: setting.secret.describe(
    'Encrypts the signing keys in the database, and signs cookies. The same on every replica.',
  ),
  KB_GATEWAY_SECRET: setting.secret.describe('What the gateway presents to exchange tokens.'),
  KB_ASSISTANT_SECRET: setting.secret.describe("The browser assistant's client secret."),
  KB_ACCOUNTS_FILE: z
    .string()
    .optional()
    .describe('Demo only: accounts that anyone can sign in as, with no password.'),
  KB_APPROVAL_SECONDS: setting.count
    .default(900)
    .describe('How long a person has to approve their own write, and then to make it.'),
  KB_SECOND_APPROVAL_SECONDS: setting.count
    .default(86_400)
    .describe('The same, for a write that a second person approves.'),
};

export type Context = ServiceContext<typeof settings> & ServiceContext;
export type IdentityConfig = Context['config'];
