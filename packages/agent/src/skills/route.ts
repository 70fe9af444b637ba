import { keywords, tokenize } from '@kb/text';
import type { Skill } from './load.ts';

export interface Route {
  skill?: Skill;
  by?: 'command' | 'trigger' | 'description';
  /** The message without its slash command. */
  request: string;
}

/** Chooses a Skill by slash command, then by trigger words, then by description. */
export function routeSkill(skills: readonly Skill[], message: string): Route {
  const [, command, rest = ''] = /^\/([a-z][\w-]*)(?:\s+(.*))?$/is.exec(message) ?? [];
  if (command) {
    const skill = skills.find(({ name }) => name === command.toLowerCase());
    return { skill, by: 'command', request: rest };
  }
  const triggered = best(skills, (skill) => triggerScore(skill, message));
  if (triggered) return { skill: triggered, by: 'trigger', request: message };

  const described = best(skills, (skill) => descriptionScore(skill, message));
  return { skill: described, by: described && 'description', request: message };
}

function best(skills: readonly Skill[], score: (skill: Skill) => number): Skill | undefined {
  const scored = skills.map((skill) => ({ skill, score: score(skill) }));
  return scored.filter((entry) => entry.score > 0).toSorted((a, b) => b.score - a.score)[0]?.skill;
}

/** The longest phrase wins, as the most specific: "my leave balance" over "leave". More break a tie. */
function triggerScore({ triggers }: Skill, message: string): number {
  const phrase = (text: string): string => ` ${tokenize(text).join(' ')} `;
  const said = phrase(message);
  const lengths = triggers
    .filter((trigger) => said.includes(phrase(trigger)))
    .map((trigger) => tokenize(trigger).length);
  return Math.max(0, ...lengths) + lengths.length / 100;
}

/** One shared word is chance. What a description rules out ("Not for…") is no evidence for it. */
function descriptionScore({ description }: Skill, message: string): number {
  const [purpose = '', limits = ''] = description.split(/(?<=\. )(?=Not |Never |Do not )/);
  const ruledOut = keywords(limits);
  const described = new Set(keywords(purpose).filter((term) => !ruledOut.includes(term)));
  const asked = [...new Set(keywords(message))];
  const shared = asked.filter((term) => described.has(term)).length;
  return shared >= 2 && shared >= asked.length / 2 ? shared : 0;
}
