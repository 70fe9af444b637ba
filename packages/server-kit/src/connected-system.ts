import { type Check, ConfigError, runCheck, type ServiceContext } from '@kb/runtime';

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
 * Tries a system once, in the background, and logs the finding. A failure does not stop the server:
 * the system may only be down for a moment.
 */
export function checkAtStart(
  { log }: Pick<ServiceContext, 'log'>,
  subject: string,
  check: Check,
): void {
  void runCheck(subject, check).then(({ ok, message }) =>
    log[ok ? 'info' : 'error']({ checked: subject, ok }, message),
  );
}
