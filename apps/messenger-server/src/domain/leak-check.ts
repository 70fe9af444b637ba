import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { maskText } from '@kb/auth-audit';

const AMOUNT = String.raw`\d{1,3}(?:,\d{3})+|\d{4,}\.\d\d|\d+(?:\.\d+)? ?(?:k\b|万|元|CNY|SGD|USD)|(?:[$¥]|CNY|SGD|USD) ?\d|\b(?!20\d\d\b)\d{4,}`;
const PAY = new RegExp(
  String.raw`(?:\b(?:salary|payslip|gross|net pay|bonus|earns?)\b|工资|薪|奖金).{0,40}?(?:${AMOUNT})`,
  'is',
);
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY/;
const MARKING =
  /\b(?:confidential|internal only|do not (?:share|forward|distribute))\b|机密|绝密|内部资料|请勿外传/i;

/** Counted in UTF-8 bytes, so that it is about seven English words or twelve Chinese characters. */
const PASSAGE_BYTES = 36;

/** Says what `text` holds that must not leave, if anything. It never repeats the text itself. */
export async function findLeak(
  text: string,
  restrictedPaths: string[],
): Promise<string | undefined> {
  const plain = text.normalize('NFKC');
  if (maskText(plain) !== plain || PRIVATE_KEY.test(plain)) {
    return 'a secret or personal data, such as a password, an email address, or a phone, card or ID number';
  }
  if (PAY.test(plain)) return "someone's pay";
  if (MARKING.test(plain)) return 'text that is marked confidential';

  const message = bare(plain);
  const restricted = (await readRestricted(restrictedPaths)).map(bare).join(' ');
  for (let start = 0; start + PASSAGE_BYTES <= message.length; start += 1) {
    if (restricted.includes(message.slice(start, start + PASSAGE_BYTES))) {
      return 'a passage of a restricted document';
    }
  }
  return undefined;
}

/** Read for every message, so that an edit counts at once and a file that cannot be read blocks. */
export async function readRestricted(paths: string[]): Promise<string[]> {
  const texts = await Promise.all(
    paths.map(async (path) =>
      (await stat(path)).isDirectory()
        ? readRestricted(
            (await readdir(path))
              .filter((name) => !name.startsWith('.'))
              .map((name) => join(path, name)),
          )
        : new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)),
    ),
  );
  return texts.flat();
}

/** Letters and digits only, one character for each byte: spacing and punctuation hide nothing. */
function bare(text: string): string {
  const letters = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return Buffer.from(letters).toString('latin1');
}
