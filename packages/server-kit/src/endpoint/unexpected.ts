import { currentTraceId } from '@kb/runtime';
import type { ForPerson } from './call.ts';

/** What is said of an error that nobody foresaw: only the id under which the log has it. */
export function unexpectedFailure(): ForPerson {
  const id = currentTraceId();
  return {
    en: `Something went wrong on our side. Give IT this id: ${id}.`,
    zh: `系统出了问题。请把这个编号告诉 IT：${id}。`,
  };
}
