import { randomUUID } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { type Chat, openChat } from '../load/chat.ts';
import { type Person, startCompany } from '../load/company.ts';
import { freePort, until } from '../stack/process.ts';
import { prepareDrill } from './drill.ts';

const read = async (chat: Chat, method: string, path: string) =>
  JSON.parse((await chat(method, path)).text);

/** Presses Confirm as the page does. `beforeWrite` runs once the approval has been given. */
async function confirm(chat: Chat, card: string, beforeWrite = () => {}) {
  const { tool, arguments: args } = await read(chat, 'GET', card);
  const shown = { tool, arguments: args };
  const press = async () => JSON.parse((await chat('POST', `${card}/confirm`, shown)).text);
  const first = await press();
  if (first.status !== 'approval_required') return first;
  const { csrf } = await read(chat, 'GET', first.path);
  await chat('POST', first.path, { decision: 'approve', csrf });
  beforeWrite();
  return press();
}

it(
  'under load, kill -9 of the assistant loses no ticket, card or sign-in',
  { timeout: 240_000 },
  async () => {
    const PORT = String(await freePort());
    const company = await startCompany(
      { people: 20, documents: 50 },
      { KB_ASSISTANT_URL: `http://127.0.0.1:${PORT}` },
    );
    const { stack } = company;
    onTestFinished(stack.stop);
    const assistant = await stack.launch('assistant', { PORT });
    const drill = await prepareDrill(company);
    const cards: { person: Person; chat: Chat; title: string; path: string; id?: string }[] = [];
    let writes = 0;

    async function fileUntilCutOff(person: Person, chat: Chat) {
      for (;;) {
        const turn = randomUUID();
        const title = `Chat ${person.id} problem ${turn.slice(0, 8)}`;
        const { text } = await chat('PUT', `/app/conversations/${turn}/turns/${turn}`, {
          question: `File a ticket: ${title}`,
        });
        if (!text.includes('"type":"done"')) return;
        const card: (typeof cards)[number] = {
          person,
          chat,
          title,
          path: `/app/turns/${turn}/cards/0`,
        };
        cards.push(card);
        card.id = (await confirm(chat, card.path, () => writes++)).reference;
        if (!card.id) return;
      }
    }

    const chats = await Promise.all(
      company.people.slice(0, 4).map(async (person) => ({
        person,
        chat: await openChat(stack.origin, person.id),
      })),
    );
    await drill.survive(async () => {
      const working = Promise.allSettled(
        chats.map(({ person, chat }) => fileUntilCutOff(person, chat)),
      );
      await until('a write under way', async () => {
        const filed = cards.filter(({ id }) => id).length;
        return filed >= 8 && writes > filed;
      });
      await assistant.kill('SIGKILL');
      await working;
      await assistant.start();
      expect(cards.filter(({ id }) => !id).length).toBeGreaterThan(0);

      // The drill lists every ticket afterwards, so it finds one behind a card that was cancelled.
      for (const { person, chat, title, path, id } of cards) {
        if (!id && (await chat('POST', `${path}/cancel`)).text.includes('"cancelled"')) continue;
        const { reference: ticket_id } = await confirm(chat, path);
        expect(ticket_id).toBe(id ?? ticket_id);
        drill.staff.drafts.push({ person, title, acknowledged: [ticket_id] });
      }
    });

    for (const { person, chat } of chats) {
      const history = (await chat('GET', '/app/conversations')).text;
      expect([...new Set(history.match(/person\d+/g))]).toEqual([person.id]);
      for (const { title } of cards.filter((card) => card.person === person))
        expect(history).toContain(title);
    }
    const { records } = await stack.admin('audit?tool=create_ticket&result=ok&limit=1000');
    for (const { id } of cards.filter((card) => card.id))
      expect(JSON.stringify(records)).toContain(`"${id}"`);
  },
);
