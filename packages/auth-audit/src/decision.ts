import { z } from 'zod';

/** A person's yes or no to a write, as identity hands it to the gateway for the audit log. */
export const decisionSchema = z.object({
  /** Becomes its record's trace id, by which a decision that is handed over twice is known. */
  id: z.string(),
  time: z.string(),
  by: z.object({ user: z.string(), department: z.string().nullable(), sign_in: z.string() }),
  result: z.enum(['approved', 'declined']),
  /** Null for a preview that was cancelled before any approval was asked for. */
  approval_id: z.string().nullable(),
  /** Whose write it is, and the client through which they asked for it. */
  requested_by: z.string(),
  client: z.string(),
  server: z.string(),
  tool: z.string(),
});
export type Decision = z.output<typeof decisionSchema>;
