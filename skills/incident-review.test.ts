import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const skill = `${import.meta.dirname}/incident-review`;
const read = (path: string) => readFileSync(`${skill}/${path}`, 'utf8');
const example = read('references/example-report.md');

function run(script: string, input: string | Buffer, ...flags: string[]) {
  const args = [`${skill}/scripts/${script}.mjs`, '-', ...flags];
  return spawnSync(process.execPath, args, { input, encoding: 'utf8' });
}

function validate(report: string) {
  const { status, stdout } = run('validate', report);
  return { status, findings: stdout.split('\n').filter((line) => /^(WARN|ERROR)/.test(line)) };
}

describe('the validator', () => {
  it.each([
    ['as written', example],
    ['saved on Windows', `\uFEFF${example.replaceAll('\n', '\r\n')}`],
    ['with numbered headings', example.replaceAll('## ', '## 1. ')],
    ['when a machine fails', example.replace('The alert fired', 'The pager failed to ring')],
  ])('passes the example report %s', (_form, report) => {
    expect(run('validate', report)).toMatchObject({
      status: 0,
      stdout: 'OK    sections\nOK    timeline\nOK    root cause\nOK    blame\nOK    actions\n',
    });
  });

  it.each([
    ['## Impact', '## Notes', /sections: "Impact" is missing or empty/],
    [/The alert fired.*/, '', /sections: "What went well" is missing or empty/],
    ['Severity: P1', '', /root cause: No severity/],
    ['2026-11-12 14:11', 'A bit later', /timeline, line 20: An event has no time/],
    ['2026-11-12 14:11', '2026-11-12', /timeline, line 20: An event has no time/],
    ['Release 4.18 made it', 'Sam forgot, and made it', /blame, line 28: "forgot" blames/],
    ['No data was lost', "It was Sam's fault", /blame, line 12: "Sam's fault" blames/],
    ['No data was lost', '值班同学粗心', /blame, line 12: "粗心" blames/],
    ['| Priya Nair |', '| |', /actions, line 41: An action has no owner/],
    ['| Priya Nair |', '| TBD |', /actions, line 41: An action has no owner/],
    ['2026-11-27', 'soon', /actions, line 41: An action has no date/],
    ['2026-11-27', '2026-02-30', /actions, line 41: An action has no date/],
  ])('fails when %s becomes "%s"', (good, bad, problem) => {
    const { status, findings } = validate(example.replace(good, bad));

    expect(findings).toEqual([expect.stringMatching(problem)]);
    expect(findings[0]).toMatch(/^ERROR .* Fix: \w/);
    expect(status).toBe(1);
  });

  it.each([
    [/^[45]\. .*/gm, '', /P1 calls for 5 whys, and there are 3/],
    ['Release 4.18 made it', 'Lin Wei made it', /The root cause names Lin Wei/],
    ['Alert when a pool is 80% in use', 'Be more careful', /An action relies on care/],
  ])('only warns when %s becomes "%s"', (good, bad, problem) => {
    expect(validate(example.replace(good, bad))).toEqual({
      status: 0,
      findings: [expect.stringMatching(problem)],
    });
  });

  it('passes a Chinese report of a P2 with three whys and actions in a list', () => {
    const report = `# 复盘\n级别：P2\n## 摘要\n导出延迟。\n## 影响\n两个部门。\n## 时间线\n- 14：05 告警
## 根因\n1、队列积压\n2、只有一个进程\n3、没有自动扩容\n## 做得好的地方\n告警及时。
## 改进措施\n- 自动扩容（负责人：陈浩，2026-12-01）`;

    expect(validate(report)).toEqual({ status: 0, findings: [] });
  });

  it('finds every section in the template, and fails it for being unfilled', () => {
    const { status, findings } = validate(read('assets/report-template.md'));

    expect(status).toBe(1);
    expect(findings.join()).toContain('A placeholder is left');
    expect(findings.join()).not.toContain('is missing');
  });

  it('refuses a file that is not UTF-8, rather than report nonsense', () => {
    const { status, stdout, stderr } = run('validate', Buffer.from(`\uFEFF${example}`, 'utf16le'));

    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('utf-8');
  });
});

describe('the timeline script', () => {
  const ticket = {
    id: 'IT-7',
    title: 'Orders fail',
    status: 'resolved',
    created_at: '2026-11-12T15:50:00.000Z',
    updated_at: '2026-11-12T16:30:00.000Z',
    comments: [
      { at: '2026-11-13T00:20:00+08:00', author: 'Lin', text: 'a | b\n![x](y)' },
      { at: '2026-11-12T16:00:00Z', author: 'Chen', text: '已确认' },
    ],
  };
  const timeline = (value: unknown, ...flags: string[]) =>
    run('timeline', JSON.stringify(value), ...flags);

  it('orders events in the zone asked for, and keeps their text inside its cell', () => {
    expect(timeline({ ticket }, '--zone', 'Asia/Shanghai').stdout).toBe(`## Timeline

| Time (Asia/Shanghai) | Event |
|---|---|
| 2026-11-12 23:50 | IT-7 is raised: Orders fail |
| 2026-11-13 00:00 | Chen: 已确认 |
| 2026-11-13 00:20 | Lin: a \\| b !\\[x](y) |
| 2026-11-13 00:30 | Last update of IT-7, which is resolved |
`);
  });

  it('writes what the validator accepts, unless comments are missing', () => {
    const reportWith = (value: object) =>
      example.replace(/## Timeline[^#]*/, timeline(value).stdout);

    expect(validate(reportWith(ticket)).findings).toEqual([]);
    expect(validate(reportWith({ ...ticket, earlier_comments: 3 })).status).toBe(1);
  });

  it.each([
    [{ hits: [] }, [], 'not a ticket'],
    [{ ...ticket, created_at: '2026-11-12T15:50:00' }, [], 'with a zone'],
    [ticket, ['--zone', 'Shanghai'], 'Shanghai'],
  ])('names the cause of bad input (%#)', (value, flags, cause) => {
    expect(timeline(value, ...flags)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
