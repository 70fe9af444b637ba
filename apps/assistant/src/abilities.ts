import { type Agent, findTool, skillsFor, type Toolbox, usableSkills } from '@kb/agent';
import { suggestionIcons } from '@kb/agent/reply';
import type { Abilities } from './api.ts';

/** What the page offers this person: their Skills, and the suggestions whose tools they have. */
export async function abilitiesOf(agent: Agent, toolbox: Toolbox): Promise<Abilities> {
  const [tools, versions] = await Promise.all([toolbox.list(), skillsFor(agent.skills, toolbox)]);
  const skills = usableSkills({ ...agent, skills: versions }, tools);
  const suggestions = skills
    .flatMap(({ actions }) => actions)
    .flatMap(({ suggest, tool }) => (suggest && (!tool || findTool(tools, tool)) ? suggest : []));
  return {
    model: agent.model?.name,
    skills: skills.map(({ name, summary }) => ({ name, summary })),
    suggestions: suggestionIcons.flatMap((icon) => suggestions.filter((one) => one.icon === icon)),
  };
}
