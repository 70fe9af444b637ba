import { ConfigError, type Environment, loadConfig, readConfigFile, setting } from '@kb/runtime';
import { z } from 'zod';
import { type Registry, registrySchema, type ServerEntry } from './schema.ts';

export const registrySettings = {
  KB_REGISTRY: z.string().default('registry.yaml').describe('The servers, and who may call what.'),
  KB_ENABLE: z
    .string()
    .optional()
    .describe('Servers to switch on that the registry has as `enabled: false`, or `all`.'),
  KB_DISABLE: z.string().optional().describe('Servers to switch off, whatever else says.'),
};

/** The variable that overrides a server's endpoint: KB_SERVER_URL, or KB_SERVER_CANARY_URL. */
export function endpointVariable(server: string): string {
  return `${server.toUpperCase().replaceAll('-', '_')}_URL`;
}

export function loadRegistry(path: string, env: Environment = process.env): Registry {
  const registry = withoutDisabled(readConfigFile(path, registrySchema), env);
  const override = (name: string): string | undefined => {
    const variable = endpointVariable(name);
    const url = setting.url.optional().describe(`It overrides the endpoint of ${name} in ${path}.`);
    return loadConfig({ [variable]: url }, env)[variable];
  };
  for (const [name, server] of Object.entries(registry.servers)) {
    server.endpoint = override(name) ?? server.endpoint;
    if (server.canary)
      server.canary.endpoint = override(`${name}-canary`) ?? server.canary.endpoint;
  }
  return registry;
}

function withoutDisabled(registry: Registry, env: Environment): Registry {
  const known = Object.keys(registry.servers);
  const namedIn = (variable: string): string[] => {
    const names = setting.list.parse(env[variable] ?? '');
    const unknown = names.find((name) => name !== 'all' && !known.includes(name));
    if (!unknown) return names.includes('all') ? known : names;
    throw new ConfigError(
      `${variable} names ${unknown}, but the registry has only: ${known.join(', ')}.`,
    );
  };
  const [switchedOn, switchedOff] = [namedIn('KB_ENABLE'), namedIn('KB_DISABLE')];
  const on = Object.entries(registry.servers).filter(
    ([name, { enabled }]) => (enabled || switchedOn.includes(name)) && !switchedOff.includes(name),
  );
  const listed = Object.values(registry.servers).flatMap(scopesOf);
  const inUse = on.flatMap(([, server]) => scopesOf(server));
  const scopes = Object.entries(registry.scopes).filter(
    ([scope]) => scope === 'admin' || inUse.includes(scope) || !listed.includes(scope),
  );
  return { ...registry, servers: Object.fromEntries(on), scopes: Object.fromEntries(scopes) };
}

function scopesOf({ tools, resources, prompts, routes }: ServerEntry): string[] {
  return [tools, resources, prompts, routes].flatMap((rules) =>
    Object.values(rules).map(({ scope }) => scope),
  );
}
