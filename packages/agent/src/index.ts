export { type Agent, answer, usableSkills } from './agent.ts';
export { AgentError } from './agent-error.ts';
export { fillCard } from './cards.ts';
export { readDocument } from './knowledge.ts';
export { firstCalls } from './model/first-calls.ts';
export { plainText } from './plain-text.ts';
export { checkModel } from './model/check.ts';
export { agentSettings, openAgent } from './settings.ts';
export { type Toolbox, toolboxOf } from './toolbox.ts';
