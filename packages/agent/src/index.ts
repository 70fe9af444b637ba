export { type Agent, answer } from './agent.ts';
export { AgentError } from './agent-error.ts';
export { agentSettings, openAgent } from './settings.ts';
export { plainText } from './plain-text.ts';
export { type Toolbox, toolboxOf } from './toolbox.ts';
