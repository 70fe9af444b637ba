import {
  cohortId,
  RELEASES_METHOD,
  releasesRequestSchema,
  REPLY_METHOD,
  replyReportSchema,
  type SkillRelease,
} from '@kb/agent/skills';
import type { Caller } from '@kb/auth-audit';
import type { Server } from '@modelcontextprotocol/server';
import type { Parts } from '../../parts.ts';
import { recordedSkill, skillsFor } from './routing.ts';
import { digestOf, textsOf } from './versions.ts';

/** Answers the hosts that run Skills themselves: the chat and `ask`. */
export function serveSkillHosts(parts: Parts, caller: Caller, server: Server): void {
  server.setRequestHandler(RELEASES_METHOD, { params: releasesRequestSchema }, async ({ have }) => {
    const releases: SkillRelease[] = [];
    for (const { skill, rollout, release } of await skillsFor(parts, caller)) {
      if (!rollout?.secret) continue;
      const digest = digestOf(skill);
      const files = (): Record<string, string> | undefined =>
        have.includes(digest) ? undefined : Object.fromEntries(textsOf(skill));
      releases.push({
        name: skill.name,
        cohort: release && cohortId(rollout.secret, release),
        canary: release === 'stable' ? undefined : { digest, files: files() },
      });
    }
    return { releases };
  });

  server.setRequestHandler(REPLY_METHOD, { params: replyReportSchema }, async (report) => {
    const startedAt = performance.now();
    const skill = await recordedSkill(parts, caller, report.skill);
    if (!skill?.release) return {};
    // The higher limit of the plain routes: it guards the log, and leaves the person's calls alone.
    await parts.limits.countRequest(caller.id);
    await parts.audit.record({
      caller,
      server: 'gateway',
      method: REPLY_METHOD,
      skill,
      noted: { outcome: report.outcome },
      result: 'ok',
      startedAt,
    });
    return {};
  });
}
