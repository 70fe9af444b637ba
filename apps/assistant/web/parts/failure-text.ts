import { agentFailureWords, failureTexts } from '@kb/agent';
import type { Language } from '@kb/agent/reply';
import type { Failure } from '../../src/api.ts';

const RELOAD = 'This page is out of date. Reload it and try again.';

/** By the code that the assistant or identity gives. */
const en = {
  ...agentFailureWords.en,
  network: 'The connection was lost. Check your network and try again.',
  unavailable: 'The assistant is not answering. Try again in a minute.',
  identity: 'The sign-in service is not answering. Try again in a minute.',
  sign_in_required: 'Your sign-in has ended. Sign in again.',
  forbidden: 'You do not have access to this.',
  not_found: 'That was not found. It may have been deleted.',
  rate_limited: 'That was too many requests in a short time. Try again in a minute.',
  chat_full: 'This chat is full. Start a new chat to go on. This one stays in your history.',
  invalid_request:
    'That could not be accepted. It may be too long, or this page may be out of date.',
  stale_page: RELOAD,
  stale_form: RELOAD,
  decided: 'This has already been sent or cancelled. Reload the page to see how it ended.',
  declined: 'This was declined, and nothing was changed.',
  expired: 'The approval has expired. Confirm again.',
  no_such_approval: 'The approval is no longer there. Confirm again.',
  needs_second_person: 'Someone else must approve this.',
  server_error: 'Something went wrong on our side. Try again, and tell IT if it keeps happening.',
};

const RELOAD_ZH = '页面已失效，请刷新后重试。';

const zh: typeof en = {
  ...agentFailureWords.zh,
  network: '网络连接已断开。请检查网络后重试。',
  unavailable: '助手暂时没有响应，请稍后再试。',
  identity: '登录服务暂时没有响应，请稍后再试。',
  sign_in_required: '登录已失效，请重新登录。',
  forbidden: '你没有访问权限。',
  not_found: '没有找到，可能已被删除。',
  rate_limited: '短时间内请求过多，请一分钟后再试。',
  chat_full: '这段对话已满，请开始新对话。这段对话会保留在历史记录中。',
  invalid_request: '无法接受这次提交。可能是内容太长，或页面已失效。',
  stale_page: RELOAD_ZH,
  stale_form: RELOAD_ZH,
  decided: '这项操作已提交或已取消。请刷新页面查看结果。',
  declined: '该请求已被拒绝，没有做任何更改。',
  expired: '审批已过期，请再次确认。',
  no_such_approval: '审批请求已不存在，请再次确认。',
  needs_second_person: '这项操作需要他人审批。',
  server_error: '系统出了问题。请重试；如果一直这样，请联系 IT。',
};

const isKnown = (code: string): code is keyof typeof en => Object.hasOwn(en, code);

/** Why the gateway or a server refuses a route, by the kind of failure that it is for a tool. */
const KINDS = {
  denied: ['not_in_group', 'client_not_allowed'],
  unauthenticated: ['missing_scope', 'expired_token', 'invalid_token'],
  invalid: ['bad_input', 'bad_json', 'incomplete', 'too_large'],
  unavailable: [
    'unreachable',
    'timeout',
    'broken',
    'circuit_open',
    'deadline',
    'overloaded',
    'upstream_refused',
    'no_credential',
    'identity_unavailable',
    'audit_unavailable',
  ],
};

/** What a person is told. `error_description` is for programs and administrators. */
export function failureSentence(failure: Failure, language: Language): string {
  const { error, for_person, outcome_unknown: mayHaveRun } = failure;
  const [kind] = Object.entries(KINDS).find(([, codes]) => codes.includes(error)) ?? [];
  if (kind || mayHaveRun) {
    const asForTool = { failure: kind, reason: error, mayHaveRun, forPerson: for_person };
    return failureTexts({ isError: true, text: '', data: {}, ...asForTool })[language];
  }
  return for_person?.[language] ?? { en, zh }[language][isKnown(error) ? error : 'server_error'];
}
