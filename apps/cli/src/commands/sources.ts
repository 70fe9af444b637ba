import { getSources, putConfirmation, type SourceReport } from '@kb/api/sources';
import { Command } from 'commander';
import { callRoute } from '../call-route.ts';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { listFiles, showFile } from '../knowledge/source-files.ts';
import { report } from '../output.ts';

/** How many of the last sync's documents fit on a line or two. */
const MAX_NAMED = 5;

function describe(found: SourceReport): string {
  const { name, documents, pending, error, kept_count } = found;
  const line = (label: string, text: string): string => `  ${label.padEnd(12)}${text}`;
  const unlisted =
    found.skipped_count + found.warnings_count - found.skipped.length - found.warnings.length;
  return [
    `${name}: ${documents} documents, ${pending} to read`,
    ...(error ? [line('error', error)] : []),
    ...(['added', 'changed', 'removed'] as const).flatMap((change) => {
      const paths = found[`${change}_paths`];
      const more = found[change] - Math.min(paths.length, MAX_NAMED);
      const names = [...paths.slice(0, MAX_NAMED), ...(more > 0 ? [`${more} more`] : [])];
      return paths.length > 0 ? line(`${found[change]} ${change} `, names.join(', ')) : [];
    }),
    ...found.withheld.map(({ path, state }) => line(state, path)),
    ...(['kept', 'failed', 'skipped', 'warnings', 'problems'] as const).flatMap((kind) =>
      found[kind].map(({ path, reason }) => line(kind, `${path}: ${reason}`)),
    ),
    ...(found.problems_count > found.problems.length
      ? [`  And ${found.problems_count - found.problems.length} more problems.`]
      : []),
    ...(unlisted > 0 ? [`  And ${unlisted} more: kb-assistant sources files "${name}"`] : []),
    ...found.outdated.map(({ path }) => line('outdated', path)),
    ...(found.outdated_count > 0
      ? [
          `  ${found.outdated_count} were read by an earlier version, and only their text was kept. Send them again to have them read again.`,
        ]
      : []),
    ...(kept_count > 0
      ? [`  To lift what is kept: kb-assistant sources open "${name}" [PATH]`]
      : []),
  ].join('\n');
}

const list = deploymentCommand('list')
  .description('show each source, with what is withheld, still restricted or skipped')
  .action(async (options: DeploymentOptions) => {
    report(options, await callRoute(options, getSources, {}), ({ sources: all, warnings }) =>
      all.length > 0 ? [...all.map(describe), ...warnings].join('\n\n') : 'There is no source yet.',
    );
  });

function confirmation(name: string, confirm: 'deletion' | 'opening', done: string): Command {
  return deploymentCommand(name)
    .argument('<source>', 'its name, such as folder')
    .argument('[path]', 'one document or folder in it')
    .option('--dry-run', 'only list the documents')
    .action(
      async (
        given: string,
        path: string | undefined,
        options: DeploymentOptions & { dryRun?: true; from?: string },
      ) => {
        const query = { source: given, confirm, path, from: options.from, dry_run: options.dryRun };
        const answer = await callRoute(options, putConfirmation, { query });
        report(options, answer, ({ source: found, paths }) =>
          [...paths, `${found}: ${paths.length} ${options.dryRun ? 'would be ' : ''}${done}.`].join(
            '\n',
          ),
        );
      },
    );
}

export const sources = new Command('sources')
  .description('see where documents come from, and confirm what looked like a slip (admins)')
  .addCommand(list, { isDefault: true })
  .addCommand(listFiles)
  .addCommand(showFile)
  .addCommand(
    confirmation('open', 'opening', 'opened')
      .option(
        '--from <origin>',
        'only those that were written there, such as hr/ or "front matter"',
      )
      .description('lift restrictions that are no longer written down'),
  )
  .addCommand(
    confirmation('delete-missing', 'deletion', 'deleted').description(
      'delete the documents that are missing from a source',
    ),
  );
