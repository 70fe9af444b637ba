import { join } from 'node:path';
import { type Agent, agentSettings, openAgent } from '@kb/agent';
import { loadConfig } from '@kb/runtime';
import { installRoot } from './install-root.ts';

/** Runs `work` with the agent that this terminal's environment describes. */
export async function withAgent<T>(work: (agent: Agent) => Promise<T>): Promise<T> {
  const KB_SKILLS_DIR = process.env.KB_SKILLS_DIR || join(installRoot, 'skills');
  const agent = openAgent(loadConfig(agentSettings, { ...process.env, KB_SKILLS_DIR }));
  try {
    return await work(agent);
  } finally {
    await agent.model?.close();
  }
}
