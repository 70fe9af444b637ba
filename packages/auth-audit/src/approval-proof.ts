import { createHash } from 'node:crypto';
import { jwtVerify } from 'jose';
import { z } from 'zod';
import { canonicalJson } from './canonical-json.ts';
import type { KeySet } from './key-set.ts';
import { ALGORITHMS } from './verify-token.ts';

/** The `typ` header of a proof, which keeps it from passing as an access token, and the reverse. */
export const APPROVAL_PROOF_TYPE = 'kb-approval+jwt';

/** What a human approves: one person's call of one tool with exactly these arguments. */
export interface Operation {
  person: string;
  server: string;
  tool: string;
  arguments: Record<string, unknown>;
}

export interface Approval {
  id: string;
  approver: string;
}

function hashArguments(args: Record<string, unknown>): string {
  return createHash('sha256').update(canonicalJson(args)).digest('base64url');
}

/** The claims that the issuer signs, less its own (`iss`, `exp`). */
export function approvalClaims(operation: Operation, approval: Approval): Record<string, unknown> {
  return {
    jti: approval.id,
    sub: operation.person,
    aud: operation.server,
    tool: operation.tool,
    arguments_hash: hashArguments(operation.arguments),
    approver: approval.approver,
  };
}

/** Gives the approval if `proof` is in date and covers exactly this operation. */
export async function verifyApproval(
  proof: string,
  operation: Operation,
  { issuer, keys }: { issuer: string; keys: KeySet },
): Promise<Approval | undefined> {
  const verified = await jwtVerify(proof, keys, {
    algorithms: ALGORITHMS,
    typ: APPROVAL_PROOF_TYPE,
    issuer,
    audience: operation.server,
    subject: operation.person,
    requiredClaims: ['exp'],
  }).catch(() => undefined);

  const claims = z
    .object({
      jti: z.string(),
      approver: z.string(),
      tool: z.literal(operation.tool),
      arguments_hash: z.literal(hashArguments(operation.arguments)),
    })
    .safeParse(verified?.payload).data;
  return claims && { id: claims.jti, approver: claims.approver };
}
