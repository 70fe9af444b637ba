import { z } from 'zod';
import { secureUrl } from '../urls.ts';
import { fields } from './presets.ts';

const pairs = z
  .string()
  .transform((text) => text.split(',').filter((pair) => pair.trim()))
  .pipe(z.array(z.string().regex(/\S\s*=\s*\S/, 'must be a list such as a=b,c=d')))
  .transform((list) =>
    Object.fromEntries(
      list.map((pair) => {
        const at = pair.lastIndexOf('=');
        return [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
      }),
    ),
  );

export const upstreamSettings = {
  KB_OIDC_ISSUER: secureUrl
    .optional()
    .describe("The company's OpenID Connect provider. Production mode requires it."),
  KB_OIDC_CLIENT_ID: z
    .string()
    .optional()
    .describe('The one app registration there. Its redirect URI is ORIGIN/account/callback.'),
  KB_OIDC_CLIENT_SECRET: z.string().optional().describe("That registration's secret."),
  KB_OIDC_PRESET: z
    .enum(['generic', 'keycloak', 'entra', 'okta', 'auth0'])
    .default('generic')
    .describe('Which scopes to ask for and claims to read: generic, keycloak, entra, okta, auth0.'),
  KB_OIDC_SCOPES: z.string().optional().describe("Scopes to ask for, in place of the preset's."),
  KB_OIDC_CLAIMS: pairs
    .pipe(z.partialRecord(z.enum(fields), z.string()))
    .optional()
    .describe(
      `Claims in place of the preset's, such as groups=roles. Fields: ${fields.join(', ')}.`,
    ),
  KB_OIDC_GROUP_NAMES: pairs
    .optional()
    .describe("Renames the provider's groups, such as 7f3a…=hr,KB Admins=admin."),
};
