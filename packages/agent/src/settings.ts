import type { Config } from '@kb/runtime';
import { z } from 'zod';
import type { Agent } from './agent.ts';
import { modelSettings, openModel } from './model/provider.ts';
import { loadSkills } from './skills/load.ts';

export const agentSettings = {
  KB_SKILLS_DIR: z.string().default('skills').describe('Folder that holds the Skills.'),
  ...modelSettings,
};

export function openAgent(config: Config<typeof agentSettings>): Agent {
  return { skills: loadSkills(config.KB_SKILLS_DIR), model: openModel(config) };
}
