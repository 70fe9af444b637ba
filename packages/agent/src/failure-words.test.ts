import { expect, it } from 'vitest';
import { failureText } from './failure-words.ts';

const failed = { isError: true, text: 'Call list_rooms with dry_run false.', data: {} };
const forPerson = { en: 'That room is taken.', zh: '这间会议室已被预订。' };

it.each([
  [{ failure: 'error', reason: 'not_found', forPerson }, '已被预订'],
  [{ failure: 'error', reason: 'not_found', forPerson: { en: forPerson.en } }, '没有找到'],
  [{ failure: 'unavailable', reason: 'quarantined' }, '管理员审核'],
  [{ failure: 'unavailable', reason: 'unreachable' }, '没有响应'],
  [{ failure: 'unavailable', reason: 'no_credential' }, '没有正确配置'],
  [{ failure: 'denied', reason: 'constructor' }, '没有这项权限'],
  [{ failure: 'error', reason: 'internal', forPerson, mayHaveRun: true }, '无法确认'],
  [{}, '操作没有成功'],
])('says of %j: %s', (codes, sentence) => {
  expect(failureText({ ...failed, ...codes }, 'zh')).toContain(sentence);
});
