import { stripInvisible } from '@kb/auth-audit';
import { messageOf } from '@kb/runtime';
import { serveParent } from '../subprocess.ts';
import { UnreadableError } from './blocks.ts';
import { AwaitsOcrError } from './ocr/scanning.ts';
import type { ParseRequest } from './parser.ts';
import { readFile } from './read-file.ts';

serveParent(({ file, readsScans }: ParseRequest, onProgress) =>
  readFile(file, { defer: !readsScans, onProgress }).catch((error: unknown) => ({
    awaitsOcr: error instanceof AwaitsOcrError,
    skipped:
      error instanceof UnreadableError
        ? error.message
        : `It is damaged, or is not ${file.format === 'picture' ? 'a picture' : file.format}. Open it and save it again. (${stripInvisible(messageOf(error)).slice(0, 120)})`,
  })),
);
