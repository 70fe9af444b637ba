import type { Citation, Language } from './reply.ts';

const day = ({ updated_at }: Citation): string => updated_at.slice(0, 10);

const en = {
  extracts: 'Extracts from the knowledge base:',
  nothing:
    'The knowledge base has nothing on this. If you like, I can prepare a ticket for you to check and confirm.',
  help: 'Ask me about company policy, check your own leave or payslip, or have me file an IT ticket.',
  stale: (source: Citation) =>
    `“${source.title}” was last updated on ${day(source)} and may be out of date.`,
  conflict: (newer: Citation, older: Citation) =>
    `The sources disagree. Follow “${newer.title}” (${day(newer)}), which is newer than “${older.title}” (${day(older)}).`,
  hrPartner: 'This is the policy only. For your own case, talk to your HR partner.',
  unverified: 'A quote in this answer was not found in its source. Do not rely on it.',
  unsourced: 'No company document backs this answer, so do not take it as policy.',
  cutShort: 'The model reached its length limit, so this answer may be incomplete.',
  othersData: 'I can show only your own leave and pay. For anyone else’s, ask your HR partner.',
  describeProblem:
    'What is going wrong? Tell me what you see, whom it affects and what you have tried.',
  noSuchSkill: (known: string) => `That command is not available here. Try one of these: ${known}`,
  cards: {
    get_my_leave_balance: 'Here is your leave balance.',
    get_my_payslip_summary: 'Here is your payslip summary.',
    list_my_tickets: 'Here are your tickets from the last 30 days.',
    get_ticket: 'Here is that ticket.',
    create_ticket: 'Here is a preview of the ticket. Nothing is filed until you confirm it.',
  },
};

const zh: typeof en = {
  extracts: '知识库原文摘录：',
  nothing: '知识库中没有相关内容。如有需要，我可以起草一张工单，由你核对后提交。',
  help: '你可以问我公司制度、查询本人的假期余额和工资单，或让我提交 IT 工单。',
  stale: (source) => `《${source.title}》最后更新于 ${day(source)}，内容可能已过时。`,
  conflict: (newer, older) =>
    `来源之间有出入。请以较新的《${newer.title}》（${day(newer)}）为准，《${older.title}》（${day(older)}）较旧。`,
  hrPartner: '以上仅为制度原文。涉及个人情况，请咨询你的 HR 伙伴。',
  unverified: '回答中有引文未能在来源中找到，请勿以此为准。',
  unsourced: '此回答没有公司文档作为依据，请勿视为公司制度。',
  cutShort: '模型已达到长度上限，回答可能不完整。',
  othersData: '我只能查询你本人的假期和薪资。如需了解他人的情况，请联系 HR 伙伴。',
  describeProblem: '遇到了什么问题？请告诉我现象、影响范围，以及你已经尝试过的办法。',
  noSuchSkill: (known) => `没有这个命令。可用的命令有：${known}`,
  cards: {
    get_my_leave_balance: '这是你的假期余额。',
    get_my_payslip_summary: '这是你的工资单摘要。',
    list_my_tickets: '这是你最近 30 天的工单。',
    get_ticket: '这是该工单的详情。',
    create_ticket: '这是工单预览。在你确认之前不会提交。',
  },
};

export const wording: Record<Language, typeof en> = { en, zh };

/** Chinese when it has more Han characters than English words: "VPN 怎么连" is, "What is 年假?" is not. */
export function languageOf(text: string): Language {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/\p{sc=Han}/gu) > count(/[a-z]+/gi) ? 'zh' : 'en';
}

const PERSONAL_MATTER =
  /\b(?:salar(?:y|ies)|pay (?:rise|raise|cut|band|change)s?|(?:a|my) raise|bonus(?:es)?|compensation|performance|rating|promot(?:ion|ed)|disciplin\w+|misconduct|dismiss\w+|fired)\b|薪|工[资資]|[奖獎]金|[绩績]效|考核|[晋晉]升|[处處]分|[纪紀]律|[辞辭]退|解雇/i;

/** The warnings that go with a set of citations, whoever chose them. */
export function notesFor(question: string, language: Language, citations: Citation[]): string[] {
  const say = wording[language];
  const current = citations.filter(({ verified, superseded }) => verified && !superseded);
  const older = citations.find(({ superseded }) => superseded);
  const notes = current.filter(({ stale }) => stale).map(say.stale);
  if (older && current[0]) notes.push(say.conflict(current[0], older));
  if (citations.some(({ verified }) => !verified)) notes.push(say.unverified);
  if (current.length > 0 && PERSONAL_MATTER.test(question.replaceAll('带薪', '')))
    notes.push(say.hrPartner);
  return [...new Set(notes)];
}
