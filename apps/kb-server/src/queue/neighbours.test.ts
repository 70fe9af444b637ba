import { expect, it } from 'vitest';
import { isAboutNeighbour } from './neighbours.ts';

const SABBATICAL = ['Sabbatical policy', 'Sabbatical leave lasts up to 90 days.'];
const HOUSING = ['住房补贴', '正式员工每月可领取住房补贴 1500 元。'];
const WEDDING = ['婚假', '员工结婚可休婚假 10 天。'];

it.each([
  ['How many days of bereavement leave do I get?', SABBATICAL, true],
  ['How many days of sabbatical leave do I get?', SABBATICAL, false],
  ['Is there a sabbatical scheme?', SABBATICAL, false],
  ['交通补贴有多少？', HOUSING, true],
  ['怎么申请住房补贴？', HOUSING, false],
  ['丧假有几天？', WEDDING, true],
  ['婚假有几天？', WEDDING, false],
])('%s, answered from %j: %s', (question, [heading = '', passage = ''], expected) => {
  expect(isAboutNeighbour(question, { heading, passage, whole: passage })).toBe(expected);
});
