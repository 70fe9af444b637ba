// What a host and the gateway say to each other about a Skill's canary release. Neither method
// counts towards a person's limit of calls.
import { hash } from 'node:crypto';
import { z } from 'zod';

/** On a call: `{name, version}` of the Skill that it is made for. */
export const SKILL_META_KEY = 'kb-assistant/skill';
/** Asks which Skills are being released, and which side of each this person is on. */
export const RELEASES_METHOD = 'kb-assistant/skills/releases';
/** Says how a reply went, for a Skill that is being compared. */
export const REPLY_METHOD = 'kb-assistant/skills/reply';

/** With no version, it is the one that the gateway gives this person. */
export const skillTagSchema = z.object({ name: z.string(), version: z.string().optional() });
export type SkillTag = z.output<typeof skillTagSchema>;

/** `have` lists the digests of the versions that the host has, so that their files are left out. */
export const releasesRequestSchema = z.object({ have: z.array(z.string()).default([]) });

const releaseSchema = z.object({
  name: z.string(),
  /** While the versions are compared: an id for this release and this person's side of it. */
  cohort: z.string().optional(),
  /** The new version, if this person gets it. `files` has the text of each file, by its path. */
  canary: z
    .object({ digest: z.string(), files: z.record(z.string(), z.string()).optional() })
    .optional(),
});
export type SkillRelease = z.output<typeof releaseSchema>;
export const releasesSchema = z.object({ releases: z.array(releaseSchema) });

export const replyReportSchema = z.object({
  skill: skillTagSchema,
  outcome: z.enum(['answered', 'unanswered', 'failed']),
});
export type ReplyReport = z.output<typeof replyReportSchema>;

export type Side = 'stable' | 'canary';

/**
 * The id of one side of a release. Hosts are told the id, and only the gateway has the secret. So
 * by showing the secret, the gateway proves to the assistant that it may have the ratings' totals.
 */
export const cohortId = (secret: string, side: Side): string =>
  `${side}-${hash('sha256', secret, 'base64url')}`;

const votes = z.object({ up: z.int().min(0), down: z.int().min(0) });
/** How many people were for and against each side. Votes that could give a rater away are left out. */
export const cohortRatingsSchema = z.object({ stable: votes, canary: votes });
export type CohortRatings = z.output<typeof cohortRatingsSchema>;
