import { ConfigError, messageOf, type ServiceContext } from '@kb/runtime';

const CHECK_LIMIT_MS = 20_000;

/** For settings that are optional until `choice`, such as TICKETS_SYSTEM=jira, selects an adapter. */
export function requireSettings<C extends object, Name extends keyof C & string>(
  config: C,
  names: Name[],
  choice: string,
): asserts config is C & { [N in Name]-?: NonNullable<C[N]> } {
  const missing = names.filter((name) => config[name] === undefined);
  if (missing.length > 0) {
    throw new ConfigError(`${choice} also needs ${missing.join(', ')}. See --help.`);
  }
}

/**
 * Tries a system once, in the background, and logs the finding, which `kb-assistant doctor` reads.
 * A failure does not stop the server: the system may only be down for a moment.
 */
export function checkAtStart(
  { log }: Pick<ServiceContext, 'log'>,
  subject: string,
  check: (signal: AbortSignal) => Promise<string>,
): void {
  log.info({ checking: subject }, 'checking');
  check(AbortSignal.timeout(CHECK_LIMIT_MS)).then(
    (found) => log.info({ checked: subject, ok: true }, found),
    (error: unknown) => log.error({ checked: subject, ok: false }, messageOf(error)),
  );
}
