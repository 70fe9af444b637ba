import { createOutbound } from '@kb/runtime';
import type { State } from '../database.ts';
import { repeat } from '../repeat.ts';
import type { Context } from '../settings.ts';

export interface Alert {
  kind:
    | 'write'
    | 'refusal_burst'
    | 'sensitive_read_then_write'
    | 'tool_quarantined'
    | 'canary_rolled_back'
    | 'canary_promoted';
  text: string;
  details: Record<string, unknown>;
}

export interface Alerts {
  /** Replicas that see the same thing give the same id, and one alert goes out. */
  raise: (id: string, alert: Alert) => Promise<void>;
  recent: () => Promise<unknown[]>;
}

const MAX_ATTEMPTS = 40;
const MAX_PAUSE_MS = 3_600_000;
const KEEP_MS = 30 * 86_400_000;
const TIMEOUT_MS = 5000;

/** Stores each alert, then posts it until the webhook takes it, for about a day. */
export function startAlerts(context: Context, db: State): Alerts {
  const { config, log, onStop } = context;
  const url = config.KB_ALERT_WEBHOOK_URL;

  if (url) {
    const outbound = createOutbound({ allow: [url], totalTimeoutMs: TIMEOUT_MS });
    onStop(outbound.close);
    const deliver = (body: string): Promise<boolean> =>
      outbound
        .request(
          url,
          { method: 'POST', headers: { 'content-type': 'application/json' }, body },
          (response) => response.body.dump().then(() => response.status < 300),
        )
        .catch(() => false);

    repeat(context, 'Delivering alerts', 500, async () => {
      const due = await db
        .selectFrom('alerts')
        .selectAll()
        .where('due_at', '<=', Date.now())
        .orderBy('created_at')
        .limit(20)
        .execute();
      await Promise.all(
        due.map(async ({ id, body, attempts }) => {
          const alert = db.updateTable('alerts').where('id', '=', id);
          // Counting the attempt claims it. If this replica dies, another takes it up after the time-out.
          const claim = alert
            .where('attempts', '=', attempts)
            .set({ attempts: attempts + 1, due_at: Date.now() + 2 * TIMEOUT_MS });
          if (!(await claim.executeTakeFirst()).numUpdatedRows) return;

          const delivered = await deliver(body);
          const isOver = delivered || attempts + 1 >= MAX_ATTEMPTS;
          if (!delivered)
            log.warn(
              { alert: id },
              `The alert webhook did not take an alert. ${isOver ? 'It is given up.' : 'It will be sent again.'}`,
            );
          await alert
            .set({
              due_at: isOver ? null : Date.now() + Math.min(1000 * 2 ** attempts, MAX_PAUSE_MS),
            })
            .execute();
        }),
      );
    });
  }
  repeat(context, 'Removing old alerts', MAX_PAUSE_MS, () =>
    db
      .deleteFrom('alerts')
      .where('created_at', '<', Date.now() - KEEP_MS)
      .execute(),
  );

  return {
    async raise(id, { kind, text, details }) {
      const now = Date.now();
      // Chat services read `text` as markup, in which angle brackets make links and mentions.
      const alert = {
        id,
        time: new Date(now).toISOString(),
        kind,
        text: text.replace(/[<>]/g, ''),
        ...details,
      };
      const { numInsertedOrUpdatedRows: isNew } = await db
        .insertInto('alerts')
        .values({
          id,
          created_at: now,
          body: JSON.stringify(alert),
          attempts: 0,
          due_at: url ? now : null,
        })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (isNew)
        log[kind === 'tool_quarantined' || kind === 'canary_rolled_back' ? 'warn' : 'info'](
          { alert },
          text,
        );
    },
    async recent() {
      const rows = await db
        .selectFrom('alerts')
        .select('body')
        .orderBy('created_at', 'desc')
        .limit(100)
        .execute();
      return rows.map(({ body }): unknown => JSON.parse(body));
    },
  };
}
