import { getServers, type ServerReport } from '@kb/api/figures';
import { Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { Frame } from '../cards/frame.tsx';
import { useRoute } from '../client.ts';
import { Facts } from '../parts/facts.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Badge, Notice } from '../parts/notice.tsx';
import { useWords } from '../preferences.tsx';
import { formatRate } from './rate.ts';
import { Releases } from './releases.tsx';

const TONES = { up: 'good', down: 'bad', off: 'plain' } as const;

export function Servers(): ReactNode {
  return (
    <>
      <Releases />
      <Loaded from={useRoute(getServers, {})}>
        {({ servers }) => servers.map((server) => <ServerCard key={server.name} {...server} />)}
      </Loaded>
    </>
  );
}

function ServerCard({
  name,
  health,
  targets,
  last_hour: hour,
  quarantined,
  ...server
}: ServerReport): ReactNode {
  const {
    t: { console: t },
    format,
  } = useWords();
  const measures = [
    [
      t.p95,
      format.milliseconds(hour.p95_ms),
      t.target(format.milliseconds(targets.p95_ms)),
      (hour.p95_ms ?? 0) > targets.p95_ms,
    ],
    [
      t.availability,
      formatRate(format, hour.availability),
      t.target(format.percent(targets.availability)),
      (hour.availability ?? 1) < targets.availability,
    ],
    [
      t.errorRate,
      formatRate(format, hour.error_rate),
      `${t.errors} ${format.number(hour.errors)}`,
      false,
    ],
    [t.calls, format.number(hour.calls), `${t.refused} ${format.number(hour.refused)}`, false],
  ] as const;
  return (
    <Frame
      icon={Server}
      title={name}
      aside={<Badge tone={TONES[health]}>{t.health[health]}</Badge>}
    >
      <div className="server">
        {measures.map(([label, value, note, isMissed]) => (
          <div key={label} className="figure">
            <small>{label}</small>
            <p>
              <strong>{value}</strong> {isMissed && <Badge tone="bad">{t.missed}</Badge>}
            </p>
            <small>{note}</small>
          </div>
        ))}
        <Facts
          of={[
            [t.owner, server.owner],
            [t.version, server.running_version ?? server.version],
            [t.sensitivity, t.sensitivities[server.sensitivity]],
          ]}
        />
      </div>
      {quarantined.map(({ tool, reason }) => (
        <Notice key={tool} tone="warn">
          <strong>{t.quarantined}</strong> <code>{tool}</code> {t.quarantinedNote}{' '}
          <code>kb-assistant tools diff</code> <p>{t.aboutRelease(reason)}</p>
        </Notice>
      ))}
    </Frame>
  );
}
