import { behindCompanyProxy, openTestRedmine, scratchFolder } from '@kb/testkit';
import { expect, it } from 'vitest';
import { startDemo } from './demo.ts';

it(
  "answers from a Redmine wiki and files a ticket there, behind a company's proxy and CA",
  { timeout: 180_000 },
  async (context) => {
    const redmine = await openTestRedmine();
    context.onTestFinished(redmine.close);
    const { id, login } = await redmine.addUser();
    await redmine.addMember(id);
    await redmine.admin('PUT', `/projects/${redmine.project}/wiki/Plotter.json`, {
      wiki_page: { text: 'h1. Plotter\n\nThe plotter is in room 412.' },
    });
    const accounts = `accounts: [{ id: ${login}, name: Member }, { id: outsider, name: Outsider }]`;
    const network = await behindCompanyProxy(context, redmine.url);
    const demo = await startDemo({
      env: {
        ...network.env,
        https_proxy: network.env.HTTPS_PROXY,
        KB_ACCOUNTS_FILE: `${scratchFolder({ 'accounts.yaml': accounts })}/accounts.yaml`,
        TICKETS_SYSTEM: 'redmine',
        REDMINE_URL: network.url,
        REDMINE_PROJECT: redmine.project,
        REDMINE_WIKI_PROJECTS: redmine.project,
      },
    });
    context.onTestFinished(demo.stop);
    const ask = async (account: string) =>
      (await demo.cli('ask', 'Which room is the plotter in?', '--as', account)).stdout;

    await expect.poll(() => ask(login), { timeout: 60_000 }).toContain('room 412');
    expect(await ask('outsider')).not.toContain('412');

    const request = { title: 'Plotter jams', description: 'On every sheet.', dry_run: false };
    const { approval_url } = (await demo.call(login, 'create_ticket', request)).data;
    await demo.cli('approve', approval_url, '--as', login);
    const { ticket } = (await demo.call(login, 'create_ticket', request)).data;

    expect(await redmine.admin('GET', `/issues.json?project_id=${redmine.project}`)).toMatchObject([
      { id: Number(ticket.id), subject: request.title, author: { id } },
    ]);
    expect(network.seen).toContain('POST /issues.json');
  },
);
