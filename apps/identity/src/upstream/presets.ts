export const fields = [
  'subject',
  'name',
  'email',
  'username',
  'groups',
  'roles',
  'department',
  'employee_number',
] as const;

/** The claim that each field comes from. `a+b` joins two claims, and `a.b` looks inside one. */
export type ClaimNames = Record<(typeof fields)[number], string>;

export interface Preset {
  claims: ClaimNames;
  /** The claim that names a person's office. */
  location: string;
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
    roles: 'roles',
    department: 'department',
    employee_number: 'employee_number',
  },
  location: 'location',
  scopes: 'openid profile email offline_access',
  userinfo: true,
};

/** Auth0 drops a custom claim whose name is reserved, as `groups` is, unless it has a namespace. */
const AUTH0 = 'https://kb-assistant/';

export const presets = {
  generic,
  keycloak: { ...generic, claims: { ...generic.claims, roles: 'realm_access.roles' } },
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
      // Not `nickname`, which is the first half of whatever email a person signed up with.
      username: `${AUTH0}username`,
      groups: `${AUTH0}groups`,
      roles: `${AUTH0}roles`,
      department: `${AUTH0}department`,
      employee_number: `${AUTH0}employee_number`,
    },
    location: `${AUTH0}location`,
  },
} satisfies Record<string, Preset>;

/** The preset's claims, with those of KB_OIDC_CLAIMS in their place. */
export function claimNames(config: {
  KB_OIDC_PRESET: keyof typeof presets;
  KB_OIDC_CLAIMS?: Partial<ClaimNames>;
}): ClaimNames {
  return { ...presets[config.KB_OIDC_PRESET].claims, ...config.KB_OIDC_CLAIMS };
}
