import { randomUUID } from 'node:crypto';
import {
  type Approval,
  APPROVAL_PROOF_TYPE,
  approvalClaims,
  type Caller,
  claimsOf,
  type Operation,
} from '@kb/auth-audit';
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from 'jose';
import { serveOnLoopback } from './loopback.ts';

export interface TokenRequest extends Partial<Caller> {
  audience: string | undefined;
  /** Raw claims, which win over the rest. */
  claims?: JWTPayload;
}

export interface TestIssuer {
  /** The settings that make a service trust this issuer. */
  env: { KB_ISSUER: string; KB_JWKS_URL: string };
  /** By default a token for the person `engineer`, as the gateway would have exchanged it. */
  token: (request: TokenRequest) => Promise<string>;
  approve: (operation: Operation, approval?: Approval) => Promise<string>;
  close: () => Promise<void>;
}

/** A token issuer with a real key set on loopback, for testing one service by itself. */
export async function startTestIssuer(): Promise<TestIssuer> {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const kid = randomUUID();
  const keys = [{ ...(await exportJWK(publicKey)), kid, alg: 'ES256' }];
  const { url, close } = await serveOnLoopback((_request, response) => {
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ keys }));
  });
  const sign = (typ: string, claims: JWTPayload): Promise<string> =>
    new SignJWT({ iss: url, exp: Math.floor(Date.now() / 1000) + 600, ...claims })
      .setProtectedHeader({ alg: 'ES256', kid, typ })
      .sign(privateKey);

  return {
    env: { KB_ISSUER: url, KB_JWKS_URL: `${url}/jwks` },
    token: ({ audience, claims, expiresAt, ...caller }) =>
      sign('at+jwt', {
        ...claimsOf({
          id: 'engineer',
          kind: 'person',
          groups: ['engineering'],
          department: 'engineering',
          signIn: 'test',
          clientId: 'test-client',
          scopes: [],
          actor: 'gateway',
          ...caller,
        }),
        aud: audience,
        ...(expiresAt !== undefined && { exp: expiresAt }),
        ...claims,
      }),
    approve: (operation, approval = { id: randomUUID(), approver: operation.person }) =>
      sign(APPROVAL_PROOF_TYPE, approvalClaims(operation, approval)),
    close,
  };
}
