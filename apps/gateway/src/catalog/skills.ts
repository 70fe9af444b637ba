import type { AuditEvent, Caller } from '@kb/auth-audit';
import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  type Resource,
  type Server,
} from '@modelcontextprotocol/server';
import {
  type Skill,
  SKILLS_EXTENSION_ID,
  SKILLS_GET_METHOD,
  SKILLS_LIST_METHOD,
} from '@modelcontextprotocol/server/ext/skills';
import { z } from 'zod';
import { skillsFor } from '../canary/skills/routing.ts';
import type { Parts } from '../parts.ts';
import { mayCall } from './permissions.ts';

/** A `skill://` file from this person's version of its Skill, and how the audit record names that. */
export async function readSkillFile(
  parts: Parts,
  caller: Caller,
  uri: string,
): Promise<{ result: ReadResourceResult; skill: AuditEvent['skill'] } | undefined> {
  for (const { skill, release } of await skillsFor(parts, caller)) {
    const bytes = skill.files.get(uri);
    if (!bytes) continue;
    const content = /\.(md|txt|json|ya?ml|m?js|py|sh)$/.test(uri)
      ? { text: bytes.toString() }
      : { blob: bytes.toString('base64') };
    const mimeType = uri.endsWith('.md') ? 'text/markdown' : undefined;
    return {
      result: { contents: [{ uri, mimeType, ...content }] },
      skill: { name: skill.name, version: skill.version, release },
    };
  }
  return undefined;
}

/** This person's version of each Skill that has a tool which they may call, or that needs none. */
async function offeredSkills(parts: Parts, caller: Caller): Promise<Skill[]> {
  const canUse = (tool: string): boolean => {
    const target = parts.catalog().tools.get(tool);
    return target !== undefined && mayCall(parts.context, target.rule, caller);
  };
  return (await skillsFor(parts, caller))
    .filter(({ skill: { tools } }) => tools.length === 0 || tools.some(canUse))
    .map(({ skill }) => skill.entry);
}

export async function skillResources(parts: Parts, caller: Caller): Promise<Resource[]> {
  return (await offeredSkills(parts, caller)).map(
    ({ uri, frontmatter: { name, description } }) => ({
      uri,
      name,
      description,
      mimeType: 'text/markdown',
    }),
  );
}

export function serveSkillsExtension(parts: Parts, caller: Caller, server: Server): void {
  const uncached = { ttlMs: 0, cacheScope: 'private' };
  server.registerCapabilities({ extensions: { [SKILLS_EXTENSION_ID]: {} } });
  server.setRequestHandler(SKILLS_LIST_METHOD, { params: z.looseObject({}) }, async () => ({
    skills: await offeredSkills(parts, caller),
    ...uncached,
  }));
  server.setRequestHandler(
    SKILLS_GET_METHOD,
    { params: z.object({ uri: z.string() }) },
    async ({ uri }) => {
      const offered = await offeredSkills(parts, caller);
      const skill = offered.find((candidate) => candidate.uri === uri);
      if (!skill)
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no Skill at ${uri}.`);
      return { skill, ...uncached };
    },
  );
}
