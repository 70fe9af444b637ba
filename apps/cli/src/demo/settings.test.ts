import { join, resolve } from 'node:path';
import { scratchFolder } from '@kb/testkit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { callerSettings } from './settings.ts';

const fileOf = (content: string | Uint8Array) => join(scratchFolder({ env: content }), 'env');
const lines = 'KB_COMPANY_NAME=海港 Clinic\n# A note\nKB_COMPANY_LOGO="my logo.svg"\n';

it.each([
  ['as it is', lines],
  ['as Notepad saves it', `\ufeff${lines.replaceAll('\n', '\r\n')}`],
])('reads a file %s, with paths from the current folder', (_how, content) => {
  expect(callerSettings(fileOf(content))).toMatchObject({
    KB_COMPANY_NAME: '海港 Clinic',
    KB_COMPANY_LOGO: resolve('my logo.svg'),
  });
});

it('lets the environment outrank the file, unless its value is empty', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('KB_COMPANY_NAME', '').stubEnv('KB_COMPANY_LOGO', 'other.png');

  expect(callerSettings(fileOf(lines))).toMatchObject({
    KB_COMPANY_NAME: '海港 Clinic',
    KB_COMPANY_LOGO: resolve('other.png'),
  });
});

it('names a file that it cannot read, rather than start without its settings', () => {
  expect(() => callerSettings('absent.env')).toThrow(resolve('absent.env'));
  expect(() => callerSettings(fileOf(Buffer.from(`\ufeff${lines}`, 'utf16le')))).toThrow('UTF-8');
});
