import { ConfigError, messageOf } from '@kb/runtime';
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
import { loadSkills, nodeSkillFiles } from '@modelcontextprotocol/server/ext/skills/node';
import { z } from 'zod';

/** The Agent Skills that the gateway serves, as `skill://` resources and by the skills extension. */
export interface SkillShelf {
  read: (uri: string) => ReadResourceResult | undefined;
  /** Offers the Skills whose tools the person can use, and gives them as resources to list. */
  attach: (server: Server, canUse: (tool: string) => boolean) => Resource[];
}

const SCHEME = 'skill://';
const frontMatter = z.object({
  'allowed-tools': z.string().default(''),
  metadata: z.object({ audience: z.string().optional() }).default({}),
});

export async function loadSkillShelf(folder: string): Promise<SkillShelf> {
  const { entries } = await loadSkills(folder, { strict: true }).catch((cause: unknown) => {
    throw new ConfigError(
      `The Skills in ${folder} (KB_SKILLS_DIR) cannot be served: ${messageOf(cause)}`,
      { cause },
    );
  });
  const skills = entries.filter(
    (skill) => frontMatter.parse(skill.frontmatter).metadata.audience !== 'developers',
  );

  const files = new Map<string, ReadResourceResult>();
  for (const { uri } of skills.flatMap(({ resources }) =>
    resources === 'dynamic' ? [] : resources,
  )) {
    const bytes = Buffer.from(
      await nodeSkillFiles(folder).read(decodeURIComponent(uri.slice(SCHEME.length))),
    );
    const content = /\.(md|txt|json|ya?ml|m?js|py|sh)$/.test(uri)
      ? { text: bytes.toString() }
      : { blob: bytes.toString('base64') };
    files.set(uri, {
      contents: [{ uri, mimeType: uri.endsWith('.md') ? 'text/markdown' : undefined, ...content }],
    });
  }

  return {
    read: (uri) => files.get(uri),
    attach(server, canUse) {
      const offered = skills.filter((skill) => {
        const tools = toolsOf(skill);
        return tools.length === 0 || tools.some(canUse);
      });
      const uncached = { ttlMs: 0, cacheScope: 'private' };
      server.registerCapabilities({ extensions: { [SKILLS_EXTENSION_ID]: {} } });
      server.setRequestHandler(SKILLS_LIST_METHOD, { params: z.looseObject({}) }, () => ({
        skills: offered,
        ...uncached,
      }));
      server.setRequestHandler(
        SKILLS_GET_METHOD,
        { params: z.object({ uri: z.string() }) },
        ({ uri }) => {
          const skill = offered.find((candidate) => candidate.uri === uri);
          if (!skill)
            throw new ProtocolError(
              ProtocolErrorCode.InvalidParams,
              `There is no Skill at ${uri}.`,
            );
          return { skill, ...uncached };
        },
      );
      return offered.map(({ uri, frontmatter: { name, description } }) => ({
        uri,
        name,
        description,
        mimeType: 'text/markdown',
      }));
    },
  };
}

/** Its MCP tools. A host's own, such as `Bash(...)`, are spelt with a capital. */
function toolsOf({ frontmatter }: Skill): string[] {
  return frontMatter
    .parse(frontmatter)
    ['allowed-tools'].split(/[\s,]+/)
    .filter((tool) => /^[a-z][\w-]*$/.test(tool));
}
