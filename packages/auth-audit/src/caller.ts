import { z } from 'zod';

/** Who is calling, as a verified token says. Tools see this and never the token. */
export interface Caller {
  /** Stable for life; the key for tickets, limits and audit. */
  id: string;
  kind: 'person' | 'machine';
  name?: string;
  email?: string;
  /** The login name at the company's provider, for systems that know people by it. */
  username?: string;
  groups: readonly string[];
  department?: string;
  employeeNumber?: string;
  /** Such as `{ location: ['Shanghai'] }`. They choose which policy applies, and grant nothing. */
  attributes?: Record<string, string[]>;
  /** How they signed in, such as `demo`, `oidc` or `client_credentials`. */
  signIn: string;
  /** The registered OAuth client that the token was issued to. */
  clientId: string;
  scopes: readonly string[];
  /** The service that exchanged the token on their behalf (RFC 8693 `act`). */
  actor?: string;
  /** Seconds since the epoch. */
  expiresAt: number;
}

const words = z.union([z.string().transform((text) => text.split(' ')), z.array(z.string())]);

const claimsSchema = z.object({
  sub: z.string().min(1),
  exp: z.number(),
  kind: z.enum(['person', 'machine']).optional(),
  name: z.string().optional(),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
  preferred_username: z.string().optional(),
  groups: z.array(z.string()).default([]),
  department: z.string().optional(),
  employee_number: z.string().optional(),
  // Another issuer may use this name for something else, which is no reason to refuse its token.
  attributes: z.record(z.string(), z.array(z.string())).optional().catch(undefined),
  sign_in: z.string().default('external'),
  client_id: z.string().optional(),
  azp: z.string().optional(),
  cid: z.string().optional(),
  scope: words.optional(),
  scp: words.optional(),
  idtyp: z.string().optional(),
  act: z.object({ sub: z.string() }).optional(),
});

/** Reads verified claims, or gives undefined when they have the wrong shape. */
export function callerFromClaims(payload: unknown): Caller | undefined {
  const claims = claimsSchema.safeParse(payload).data;
  if (!claims) return undefined;
  const clientId = claims.client_id ?? claims.azp ?? claims.cid ?? 'unknown';
  // Identity, which sets `sign_in`, sends only names that a person cannot choose. A token straight
  // from a provider may hold whatever they typed, so only a verified email is believed.
  const isVouched = claims.sign_in !== 'external';
  const isVerified = claims.email_verified === true || claims.email_verified === 'true';
  return {
    id: claims.sub,
    kind: claims.kind ?? (looksLikeMachine(claims, clientId) ? 'machine' : 'person'),
    name: claims.name,
    email: isVouched || isVerified ? claims.email : undefined,
    username: isVouched ? claims.preferred_username : undefined,
    groups: claims.groups,
    department: claims.department,
    employeeNumber: claims.employee_number,
    attributes: claims.attributes,
    signIn: claims.sign_in,
    clientId,
    scopes: (claims.scope ?? claims.scp ?? []).filter(Boolean),
    actor: claims.act?.sub,
    expiresAt: claims.exp,
  };
}

/** Other issuers have no `kind` claim. These are the marks of RFC 9068 and Okta, Entra ID, Auth0 and Keycloak. */
function looksLikeMachine(claims: z.output<typeof claimsSchema>, clientId: string): boolean {
  return (
    claims.sub === clientId ||
    claims.idtyp === 'app' ||
    claims.sub.endsWith('@clients') ||
    (claims.preferred_username?.startsWith('service-account-') ?? false)
  );
}

/** The claims that `callerFromClaims` reads back, less the issuer's own (`iss`, `aud`, `exp`). */
export function claimsOf(caller: Omit<Caller, 'expiresAt'>): Record<string, unknown> {
  return {
    sub: caller.id,
    kind: caller.kind,
    name: caller.name,
    email: caller.email,
    preferred_username: caller.username,
    groups: caller.groups,
    department: caller.department,
    employee_number: caller.employeeNumber,
    attributes: caller.attributes,
    sign_in: caller.signIn,
    client_id: caller.clientId,
    scope: caller.scopes.join(' '),
    act: caller.actor === undefined ? undefined : { sub: caller.actor },
  };
}
