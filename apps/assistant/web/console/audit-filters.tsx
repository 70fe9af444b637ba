import { exportAudit } from '@kb/api/audit';
import { Download, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { routeUrl } from '../client.ts';
import { useWords } from '../preferences.tsx';

export type Filter = Partial<
  Record<'person' | 'tool' | 'result' | 'trace_id' | 'since' | 'until', string>
>;

/** The form's filled fields. Its dates are whole days in the reader's time zone. */
function filterIn(form: HTMLFormElement): Filter {
  const entries = [...new FormData(form)].flatMap(([name, value]) => {
    if (typeof value !== 'string' || !value.trim()) return [];
    const time = { since: 'T00:00', until: 'T24:00' }[name];
    // A year of five digits is no date. The gateway says so, and it must not be left out instead.
    return [[name, time ? (new Date(value + time).toJSON() ?? value) : value.trim()] as const];
  });
  return Object.fromEntries(entries);
}

export function AuditFilters({ onSearch }: { onSearch: (filter: Filter) => void }): ReactNode {
  const { console: t } = useWords().t;
  const [typed, setTyped] = useState<Filter>({});
  return (
    <form
      className="filters"
      role="search"
      onChange={({ currentTarget }) => setTyped(filterIn(currentTarget))}
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(typed);
      }}
    >
      <label>
        {t.person}
        <input name="person" placeholder={t.nameOrId} />
      </label>
      <label>
        {t.tool}
        <input name="tool" />
      </label>
      <label>
        {t.result}
        <select name="result">
          <option value="">{t.any}</option>
          {Object.entries(t.results).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t.trace}
        <input name="trace_id" />
      </label>
      <label>
        {t.since}
        <input name="since" type="date" max="9999-12-30" />
      </label>
      <label>
        {t.until}
        <input name="until" type="date" max="9999-12-30" />
      </label>
      <button className="primary">
        <Search /> {t.search}
      </button>
      {/* It searches too, so that the form, the list and the file always agree. */}
      <a
        className="button"
        href={routeUrl(exportAudit, { query: typed })}
        download={Object.keys(typed).length > 0 ? 'audit-part.jsonl' : 'audit.jsonl'}
        onClick={(event) => {
          if (event.currentTarget.closest('form')?.reportValidity()) onSearch(typed);
          else event.preventDefault();
        }}
      >
        <Download /> {t.export}
      </a>
    </form>
  );
}
