import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';

export interface Hub {
  url: string;
  token?: string;
  /** Where downloads are kept. */
  folder: string;
}

const WEIGHTS = 'model.safetensors';
const OPTIONAL = '1_Pooling/config.json';
/** The weights come last, so a folder that has them is complete. */
const FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', OPTIONAL, WEIGHTS];

/** Where `model` is on this machine, if it is. */
export function localFolder(model: string, downloads: string): string | undefined {
  return [model, join(downloads, model)].find((folder) => existsSync(join(folder, WEIGHTS)));
}

/**
 * The folder that holds `model`, which is a folder already or a name to download once. This is the
 * one request that bypasses `createOutbound`: a hub redirects to a CDN, and its files are large.
 */
export async function modelFolder(model: string, hub: Hub): Promise<string> {
  const local = localFolder(model, hub.folder);
  if (local) return local;
  if (existsSync(model) || !/^\w[\w.-]*\/\w[\w.-]*$/.test(model)) {
    throw new Error(
      `${model} is neither a folder that holds ${WEIGHTS} nor a name like owner/model`,
    );
  }
  const folder = join(hub.folder, model);
  const dispatcher = new EnvHttpProxyAgent({ connectTimeout: 5000, headersTimeout: 60_000 });
  const headers = hub.token ? { authorization: `Bearer ${hub.token}` } : undefined;
  const { host } = new URL(hub.url);
  for (const file of FILES) {
    const address = `${hub.url.replace(/\/+$/, '')}/${model}/resolve/main/${file}`;
    const response = await fetch(address, { dispatcher, headers }).catch((cause: unknown) => {
      throw new Error(`${host} cannot be reached`, { cause });
    });
    if (file === OPTIONAL && response.status === 404) continue;
    if (!response.ok || !response.body)
      throw new Error(`${host} answered ${response.status} for ${model}/${file}`);

    const path = join(folder, file);
    const partial = `${path}.${randomUUID()}`;
    await mkdir(dirname(path), { recursive: true });
    try {
      await pipeline(response.body, createWriteStream(partial));
      await rename(partial, path);
    } finally {
      await rm(partial, { force: true });
    }
  }
  return folder;
}
