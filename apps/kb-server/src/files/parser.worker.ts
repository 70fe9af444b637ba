import { stripInvisible } from '@kb/auth-audit';
import { messageOf } from '@kb/runtime';
import { serveParent } from '../subprocess.ts';
import { UnreadableError } from './blocks.ts';
import { type File, readFile } from './read-file.ts';

serveParent((file: File) =>
  readFile(file).catch((error: unknown) => ({
    skipped:
      error instanceof UnreadableError
        ? error.message
        : `It is damaged, or is not ${file.format}. Open it and save it again. (${stripInvisible(messageOf(error)).slice(0, 120)})`,
  })),
);
