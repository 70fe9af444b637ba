import { defineServer, defineTool } from '@kb/server-kit';
import { startTestServer, type TestServer } from '@kb/testkit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { callOverHttp } from '../load/caller.ts';

const guest = z.object({ name: z.string(), seat: z.int().optional() });
const input = z.object({
  topic: z.string().min(1).max(20),
  month: z
    .string()
    .regex(/^\d{4}-\d\d$/)
    .optional(),
  day: z.iso.date().optional(),
  room: z
    .string()
    .refine((name) => name.startsWith('R'))
    .optional(),
  size: z.enum(['small', 'large']).default('small'),
  seats: z.int().min(1).max(12).optional(),
  note: z.string().optional(),
  guests: z.array(guest).max(2).optional(),
  host: guest.nullish(),
});
const book = defineTool({
  name: 'book',
  title: 'Book a room',
  description: 'Gives back what it was given.',
  effect: 'read',
  scope: 'rooms',
  input,
  output: input,
  display: { fields: { topic: { en: 'Subject', zh: '主题' } } },
  run: (given) => given,
  render: () => 'Done.',
});

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer(
    defineServer({
      name: 'rooms',
      version: '1.0.0',
      summary: 'a tool with many kinds of argument',
      sensitivity: 'normal',
      settings: {},
      open: () => ({ deps: {} }),
      tools: [book],
    }),
  );
});
afterAll(() => server.stop());

it.each([
  [{ month: '', day: ' ', room: '', size: '', seats: '', guests: '', host: '' }, {}],
  [{ month: 'null', room: 'null', seats: 'null' }, {}],
  [{ note: '' }, { note: '' }],
  [{ note: '["text"]' }, { note: '["text"]' }],
  [{ guests: ' [{"name": "Li", "seat": "2"}]' }, { guests: [{ name: 'Li', seat: 2 }] }],
  [{ guests: ['{"name": 7, "seat": ""}'] }, { guests: [{ name: '7' }] }],
  [{ host: '{"name": "Li", "seat": null}' }, { host: { name: 'Li' } }],
])('reads %j as %j', async (sent, meant) => {
  const { data } = await server.call('book', { topic: 'Plan', ...sent });

  expect(data).toEqual({ topic: 'Plan', size: 'small', ...meant });
});

it.each([
  [{ topic: '' }, 'is missing', '请填写'],
  [
    { topic: '长'.repeat(21) },
    '“Subject” is too long: it can have at most 20',
    '“主题”太长，最多 20 个字符',
  ],
  [{ seats: 13 }, 'at most 12', '不能大于 12'],
  [{ seats: 'many' }, 'must be a number', '必须是数字'],
  [{ size: 'huge' }, 'not one of the choices', '不在可选范围内'],
  [{ month: 'October' }, 'not in a form', '格式不正确'],
  [{ guests: '[{"name": "Li"' }, 'not in a form', '格式不正确'],
  // A string must not carry in what a request may not hold.
  [{ guests: '[{"name": "\\u0000"}]' }, 'not in a form', '格式不正确'],
])('tells the person what is wrong with %j', async (sent, en, zh) => {
  const token = await server.token();
  const answer = await callOverHttp(server.url, 'book', { topic: 'Plan', ...sent }, { token });

  expect(JSON.parse(answer.text).result._meta['kb-assistant/failure']).toEqual({
    result: 'invalid',
    reason: 'bad_input',
    for_person: { en: expect.stringContaining(en), zh: expect.stringContaining(zh) },
  });
});
