export { endpointVariable, loadRegistry, registrySettings, watchFiles } from './load.ts';
export { type Check, checkRule, type Subject } from './policy.ts';
export type { Registry, Rule, ServerEntry, ToolRule } from './schema.ts';
