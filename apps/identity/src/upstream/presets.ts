import { Refusal } from '@kb/runtime';
import { z } from 'zod';
import type { Account } from '../accounts/account.ts';

export const fields = [
  'subject',
  'name',
  'email',
  'username',
  'groups',
  'department',
  'employee_number',
] as const;

/** The claim that each field comes from. `a+b` joins two claims, and `a.b` looks inside one. */
export type ClaimNames = Record<(typeof fields)[number], string>;

export interface Preset {
  claims: ClaimNames;
  scopes: string;
  /** Whether the userinfo endpoint may know claims that the ID token leaves out. */
  userinfo: boolean;
}

const generic: Preset = {
  claims: {
    subject: 'sub',
    name: 'name',
    email: 'email',
    username: 'preferred_username',
    groups: 'groups',
    department: 'department',
    employee_number: 'employee_number',
  },
  scopes: 'openid profile email offline_access',
  userinfo: true,
};

/** Auth0 drops a custom claim whose name is reserved, as `groups` is, unless it has a namespace. */
const AUTH0 = 'https://kb-assistant/';

export const presets = {
  generic,
  keycloak: generic,
  entra: {
    ...generic,
    // Its `sub` differs from one app registration to the next.
    claims: { ...generic.claims, subject: 'tid+oid', employee_number: 'employeeid' },
    userinfo: false,
  },
  okta: {
    ...generic,
    claims: { ...generic.claims, employee_number: 'employeeNumber' },
    scopes: `${generic.scopes} groups`,
  },
  auth0: {
    ...generic,
    claims: {
      ...generic.claims,
      username: 'nickname',
      groups: `${AUTH0}groups`,
      department: `${AUTH0}department`,
      employee_number: `${AUTH0}employee_number`,
    },
  },
} satisfies Record<string, Preset>;

export type Claims = Record<string, unknown>;

const object = z.record(z.string(), z.unknown());
const scalar = z.union([z.string().min(1), z.number().transform(String)]);
/** Directories send one value bare and several as a list, whichever the attribute is. */
const values = z.union([z.array(scalar), scalar.transform((one) => [one])]);

export function readClaim(claims: Claims, name: string): string[] | undefined {
  const inside = (outer: unknown, key: string): unknown => object.safeParse(outer).data?.[key];
  return values.safeParse(claims[name] ?? name.split('.').reduce(inside, claims)).data;
}

export function accountFromClaims(
  claims: Claims,
  names: ClaimNames,
  groupNames: ReadonlyMap<string, string>,
): Account {
  const text = (name: string): string | undefined => readClaim(claims, name)?.[0];

  const subject = names.subject.split('+').map(text);
  if (subject.includes(undefined)) {
    const message = `The provider sent no ${names.subject} claim. Check KB_OIDC_PRESET and KB_OIDC_CLAIMS.`;
    throw new Refusal(403, 'provider_setup', message);
  }
  const groups = readClaim(claims, names.groups);
  if (!groups && wasLeftOut(claims, names.groups)) {
    throw new Refusal(
      403,
      'groups_left_out',
      'The provider left the groups out of its token (_claim_names), as Entra ID does above 200 groups. ' +
        'In the app registration, send only "Groups assigned to the application", or use app roles with KB_OIDC_CLAIMS=groups=roles.',
    );
  }
  // Keycloak's are paths. Only the first slash goes, so that /sales/admin never passes for admin.
  const local = (group: string): string => groupNames.get(group) ?? group.replace(/^\//, '');
  // Some providers, such as Amazon Cognito, send the flag as text.
  const isUnverified = claims.email_verified === false || claims.email_verified === 'false';

  return {
    id: subject.join(':'),
    kind: 'person',
    name: text(names.name),
    // Ticket systems find people by email, so one that a person merely typed in is not passed on.
    email: isUnverified ? undefined : text(names.email),
    username: text(names.username),
    groups: [...new Set(groups?.map(local))],
    department: text(names.department),
    employeeNumber: text(names.employee_number),
    signIn: 'oidc',
  };
}

function wasLeftOut(claims: Claims, name: string): boolean {
  const elsewhere = object.safeParse(claims._claim_names).data;
  if (name === 'groups') return elsewhere !== undefined || claims.hasgroups !== undefined;
  return elsewhere?.[name] !== undefined;
}
