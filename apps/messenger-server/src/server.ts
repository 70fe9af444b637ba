import { ConfigError, messageOf, setting } from '@kb/runtime';
import { checkDatabase } from '@kb/runtime/database';
import { defineServer } from '@kb/server-kit';
import { z } from 'zod';
import manifest from '../package.json' with { type: 'json' };
import { migrations, openWebhook } from './adapters/webhook.ts';
import { readRestricted } from './domain/leak-check.ts';
import { sendDm } from './tools/send-dm.ts';

export const messengerServer = defineServer({
  name: 'messenger-server',
  version: manifest.version,
  summary: "direct messages in the caller's name, checked and approved",
  sensitivity: 'normal',
  settings: {
    MESSENGER_WEBHOOK_URL: setting.url
      .optional()
      .describe('Where messages are posted. Keep it secret. Only a demo runs without it.'),
    MESSENGER_RECIPIENTS: setting.list.describe('The only names that may be written to.'),
    MESSENGER_RESTRICTED_PATHS: z
      .string()
      .default('')
      .transform((paths) =>
        paths
          .split(',')
          .map((path) => path.trim())
          .filter(Boolean),
      )
      .describe(
        'UTF-8 text files or folders of them, with commas between, whose passages may not be sent.',
      ),
  },
  async open(context) {
    const {
      KB_MODE,
      MESSENGER_WEBHOOK_URL: url,
      MESSENGER_RECIPIENTS,
      MESSENGER_RESTRICTED_PATHS: restrictedPaths,
    } = context.config;
    if (!url && KB_MODE !== 'demo') {
      throw new ConfigError("MESSENGER_WEBHOOK_URL is not set. Give your messenger's webhook.");
    }
    await readRestricted(restrictedPaths).catch((cause: unknown) => {
      throw new ConfigError(`MESSENGER_RESTRICTED_PATHS cannot be read: ${messageOf(cause)}`, {
        cause,
      });
    });
    const recipients = MESSENGER_RECIPIENTS.map((name) => name.toLowerCase());
    const messenger = url ? await openWebhook(context, url) : undefined;
    return { deps: { recipients, restrictedPaths, messenger } };
  },
  checks: (context) => ({
    database: context.config.MESSENGER_WEBHOOK_URL ? checkDatabase(context, migrations) : undefined,
  }),
  tools: [sendDm],
});
