import type { Language } from '../reply.ts';

/** Workplace terms. In each language the word that policies use comes first, then what people say. */
const GLOSSARY: Record<Language, string>[] = [
  { en: 'annual leave|vacation|pto|paid time off|holiday allowance', zh: '年假|年休假' },
  { en: 'sick leave|sick days?|medical leave|off sick', zh: '病假' },
  { en: 'parental leave|baby leave', zh: '育儿假' },
  { en: 'maternity leave', zh: '产假' },
  { en: 'paternity leave', zh: '陪产假|陪护假' },
  { en: 'bereavement|funeral', zh: '丧假' },
  { en: 'public holiday|bank holidays?', zh: '法定节假日|公共假期' },
  { en: 'carry over|roll over|rollover', zh: '结转|顺延' },
  { en: 'next year|following year', zh: '下一年度|下一年|明年|次年' },
  { en: 'remote work|work(?:ing)? from home|wfh|telework', zh: '远程办公|居家办公|在家办公' },
  { en: 'working hours|office hours', zh: '工作时间|上班时间' },
  { en: 'overtime|extra hours', zh: '加班' },
  { en: 'probation|trial period', zh: '试用期' },
  { en: 'resignation|resign|quit', zh: '离职|辞职' },
  { en: 'salary|wages?|paycheck', zh: '工资|薪水|薪资' },
  { en: 'performance review|appraisal', zh: '绩效考核|绩效评估' },
  { en: 'expense claim|reimbursement|reimbursed?', zh: '报销' },
  { en: 'business trip|work trip|business travel', zh: '出差|差旅' },
  { en: 'meal allowance|per diem', zh: '餐补|餐费补贴|伙食补助' },
  { en: 'hotel|accommodation|lodging', zh: '住宿|酒店' },
  { en: 'receipt|invoice', zh: '发票' },
  { en: 'laptop|computer|notebook', zh: '电脑|笔记本' },
  { en: 'password|passcode', zh: '密码|口令' },
  { en: 'expire|expires|expiry', zh: '过期|失效|到期' },
  { en: 'reset', zh: '重置' },
  { en: 'Wi-Fi|wifi|wireless', zh: '无线网络|无线网' },
  { en: 'print|printer', zh: '打印|打印机' },
  { en: 'parking|car park', zh: '停车|车位' },
  { en: 'manager|boss|supervisor', zh: '主管|经理|上级' },
];

const entries = GLOSSARY.flatMap((entry) => [
  { entry, from: 'en' as const, pattern: String.raw`\b(?:${entry.en})\b` },
  { entry, from: 'zh' as const, pattern: entry.zh },
]);
const TERM = new RegExp(entries.map(({ pattern }) => `(${pattern})`).join('|'), 'gi');

function reword(text: string, target: (from: Language) => Language): string {
  return text.replace(TERM, (term: string, ...groups: unknown[]) => {
    const found = entries[groups.findIndex((group) => group !== undefined)];
    return found ? ` ${found.entry[target(found.from)].split('|')[0]} ` : term;
  });
}

/** The workplace terms in a text, each by its English name whichever language it was in. */
export function workplaceTermsIn(text: string): string[] {
  return Array.from(text.matchAll(TERM), ([term]) => reword(term, () => 'en'));
}

export const inPolicyWords = (text: string): string => reword(text, (from) => from);
export const inOtherLanguage = (text: string): string =>
  reword(text, (from) => (from === 'en' ? 'zh' : 'en'));
