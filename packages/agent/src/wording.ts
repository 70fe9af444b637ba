import { isInOtherLanguage } from '@kb/text';
import type { Citation, Language } from './reply.ts';

const day = ({ updated_at }: Citation): string => updated_at.slice(0, 10);
const quoted = (words: string[], between: string): string =>
  words.map((word) => `“${word}”`).join(between);

const en = {
  extracts: 'From the knowledge base:',
  closest: 'I could not find a clear answer; these passages come closest.',
  nothing: 'I found nothing on this in the knowledge base.',
  // Not the person's manager, whom the matter may be about.
  contact: (contact = 'HR') => `Ask ${contact} for help with this, or IT if it is technical.`,
  offerTicket: (contact = 'HR') =>
    `I can prepare an IT ticket for this. If it is not for IT, ask ${contact}.`,
  notMentioned: (words: string[]) => `The first does not mention ${quoted(words, ' or ')}.`,
  several: 'One question at a time:',
  unasked: (count: number) => `I took the first ${count} questions. Send the others again.`,
  noWords: 'I see no question there. Type what you want to know, in words.',
  tooLong: 'That is too long to search for. Ask it in a sentence or two.',
  otherLanguage: (source: Citation) =>
    `“${source.title}” is in Chinese, and is shown as it was written.`,
  picture: (source: Citation) =>
    `“${source.title}” has a picture here, which is not shown. Look at the original.`,
  help: 'Ask me about company policy, check your own leave or payslip, or have me file an IT ticket.',
  stale: (source: Citation) =>
    `“${source.title}” was last updated on ${day(source)} and may be out of date.`,
  differ: (sources: Citation[]) =>
    `These sources differ: ${sources.map((source) => `“${source.title}” (updated ${day(source)})`).join(' and ')}. Check which one applies to you.`,
  hrPartner: 'This is the policy only. For your own case, talk to your HR partner.',
  unverified: 'A quote in this answer was not found in its source. Do not rely on it.',
  leftOut: 'I left out what I could not trace to a source, so this may be incomplete.',
  cutShort: 'The model reached its length limit, so this answer may be incomplete.',
  othersData: 'I can show only your own leave and pay. For anyone else’s, ask your HR partner.',
  describeProblem:
    'What is going wrong? Tell me what you see, whom it affects and what you have tried.',
  noSuchSkill: (known: string) => `That command is not available here. Try one of these: ${known}`,
};

const zh: typeof en = {
  extracts: '知识库原文摘录：',
  closest: '我没有找到明确的答案，以下是最接近的段落。',
  nothing: '我在知识库中没有找到相关内容。',
  contact: (contact = 'HR') => `如需帮助，请咨询：${contact}；技术问题请找 IT。`,
  offerTicket: (contact = 'HR') =>
    `我可以为此起草一张 IT 工单。如果不是 IT 问题，请咨询：${contact}。`,
  notMentioned: (words) => `第一段没有提到${quoted(words, '或')}。`,
  several: '逐个回答如下：',
  unasked: (count) => `我只处理了前 ${count} 个问题，其余的请再发一次。`,
  noWords: '我没有看到问题。请用文字写下你想了解的内容。',
  tooLong: '内容太长，无法搜索。请用一两句话提问。',
  otherLanguage: (source) => `《${source.title}》是英文文档，此处按原文显示。`,
  picture: (source) => `《${source.title}》在此处有一张图片，这里没有显示，请查看原件。`,
  help: '你可以问我公司制度、查询本人的假期余额和工资单，或让我提交 IT 工单。',
  stale: (source) => `《${source.title}》最后更新于 ${day(source)}，内容可能已过时。`,
  differ: (sources) =>
    `这些来源的说法不同：${sources.map((source) => `《${source.title}》（更新于 ${day(source)}）`).join('、')}。请确认哪一份适用于你。`,
  hrPartner: '以上仅为制度原文。涉及个人情况，请咨询你的 HR 伙伴。',
  unverified: '回答中有引文未能在来源中找到，请勿以此为准。',
  leftOut: '找不到出处的内容已略去，回答可能不完整。',
  cutShort: '模型已达到长度上限，回答可能不完整。',
  othersData: '我只能查询你本人的假期和薪资。如需了解他人的情况，请联系 HR 伙伴。',
  describeProblem: '遇到了什么问题？请告诉我现象、影响范围，以及你已经尝试过的办法。',
  noSuchSkill: (known) => `没有这个命令。可用的命令有：${known}`,
};

export const wording: Record<Language, typeof en> = { en, zh };

const PERSONAL_MATTER =
  /\b(?:salar(?:y|ies)|pay (?:rise|raise|cut|band|change)s?|(?:a|my) raise|bonus(?:es)?|compensation|performance|rating|promot(?:ion|ed)|disciplin\w+|misconduct|dismiss\w+|fired)\b|薪|工[资資]|[奖獎]金|[绩績]效|考核|[晋晉]升|[处處]分|[纪紀]律|[辞辭]退|解雇/i;

/** The warnings that go with a set of citations, whoever chose them. */
export function notesFor(question: string, language: Language, citations: Citation[]): string[] {
  const say = wording[language];
  const current = citations.filter(({ verified }) => verified);
  const notes = [
    ...current.filter(({ quote }) => isInOtherLanguage(quote, language)).map(say.otherLanguage),
    ...current.filter(({ stale }) => stale).map(say.stale),
  ];
  if (citations.some(({ verified }) => !verified)) notes.push(say.unverified);
  if (current.length > 0 && PERSONAL_MATTER.test(question.replaceAll('带薪', '')))
    notes.push(say.hrPartner);
  return [...new Set(notes)];
}
