import { type Config, setting } from '@kb/runtime';
import { z } from 'zod';
import type { Agent } from './agent.ts';
import { modelSettings, openModel } from './model/provider.ts';
import { loadSkills } from './skills/load.ts';

/** A name that `Intl` knows, such as Asia/Shanghai. */
export const { timeZone } = setting;

export const agentSettings = {
  KB_TIME_ZONE: timeZone
    .optional()
    .describe(
      "The company's time zone, if not this machine's. In the chat, the browser's own comes first.",
    ),
  KB_SKILLS_DIR: z.string().default('skills').describe('Folder that holds the Skills.'),
  ...modelSettings,
};

export function openAgent(config: Config<typeof agentSettings>): Agent {
  return {
    skills: loadSkills(config.KB_SKILLS_DIR),
    model: openModel(config),
    timeZone: config.KB_TIME_ZONE,
  };
}
