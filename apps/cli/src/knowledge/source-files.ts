import { z } from 'zod';
import { callApi, deploymentCommand, type DeploymentOptions, withClient } from '../deployment.ts';
import { report } from '../output.ts';

const file = z.looseObject({
  path: z.string(),
  state: z.enum(['indexed', 'skipped', 'withheld', 'waiting']),
  reason: z.string().optional(),
  source_id: z.string().optional(),
});
type File = z.output<typeof file>;
const listing = z.object({ files: z.array(file), next_page: z.number().optional() });
const textPage = z.object({
  title: z.string(),
  text: z.string(),
  next_page: z.number().optional(),
});

/** The most that the server gives, since each request counts towards the caller's limit. */
const PER_PAGE = '5000';
const WHY_NOT_SHOWN: Record<File['state'], string> = {
  indexed: 'You may not read it. Being an admin opens no restricted document.',
  skipped: 'It is not indexed.',
  withheld: 'It is withheld from everyone. "kb-assistant sources" says why.',
  waiting: 'It has not been read yet.',
};

async function filesOf(
  options: DeploymentOptions,
  filter: Record<string, string>,
): Promise<File[]> {
  const files: File[] = [];
  for (let page: number | undefined = 1; page;) {
    const query = new URLSearchParams({ ...filter, page: String(page), per_page: PER_PAGE });
    const response = await callApi(options, `/api/kb-server/files?${query.toString()}`);
    const found = listing.parse(await response.json());
    files.push(...found.files);
    page = found.next_page;
  }
  return files;
}

/** All pages of a document, exactly as any client is given them. */
function textOf(
  options: DeploymentOptions,
  source_id: string,
): Promise<{ title: string; text: string }> {
  return withClient(options, async (client) => {
    const whole = { title: '', text: '' };
    for (let page: number | undefined = 1; page;) {
      const result = await client.callTool({ name: 'get_doc', arguments: { source_id, page } });
      if (result.isError)
        throw new Error(result.content.map((part) => ('text' in part ? part.text : '')).join('\n'));
      const { title, text, next_page } = textPage.parse(result.structuredContent);
      Object.assign(whole, { title, text: whole.text + text });
      page = next_page;
    }
    return whole;
  });
}

export const listFiles = deploymentCommand('files')
  .description("list a source's files, each with what could not be read of it")
  .argument('<source>', 'its name, such as folder')
  .argument('[text]', 'only those with this in their path')
  .action(async (source: string, contains: string | undefined, options: DeploymentOptions) => {
    const files = await filesOf(options, { source, contains: contains ?? '' });
    const line = ({ state, path, reason }: File): string =>
      `${state.padEnd(10)}${path}${reason ? `: ${reason}` : ''}`;
    report(options, { files }, () => files.map(line).join('\n') || 'No file matches.');
  });

export const showFile = deploymentCommand('show')
  .description('print a file as it was read, if you may read it')
  .argument('<source>', 'its name, such as folder')
  .argument('<path>', "from the source's root")
  .action(async (source: string, path: string, options: DeploymentOptions) => {
    const [found] = await filesOf(options, { source, path: path.replace(/^\.\//, '') });
    if (!found)
      throw new Error(`${source} has no file ${path}. See: kb-assistant sources files "${source}"`);
    const { source_id, state, reason } = found;
    if (!source_id) throw new Error(`${path}: ${WHY_NOT_SHOWN[state]} ${reason ?? ''}`.trim());
    const read = await textOf(options, source_id);
    report(options, { ...found, ...read }, ({ title, text }) =>
      [`Title: ${title}`, ...(reason ? [`Warning: ${reason}`] : []), '', text].join('\n'),
    );
  });
