import { keywords } from '@kb/text';
import { inOtherLanguage, inPolicyWords } from './glossary.ts';

/** A question, reduced to what choosing a sentence needs. */
export interface Question {
  /** What is sent to `search_kb`. */
  query: string;
  /** What it is about, in the order asked. */
  terms: string[];
  /** Terms of the question before, when this one leans on it. */
  context: string[];
  /** What a sentence that answers it would hold, such as a number for "how many". */
  expects?: RegExp;
  /** It asks what a person is given, as in "How much leave do I get?" */
  asksEntitlement: boolean;
}

/** Words that shape a question and say nothing of its subject. */
const FILLER =
  /\b(?:many|much|long|often|get|got|need|please|tell|know|want|it|us|allowed|able|must|may|there|ok|okay|happens?|company|policy|rules?)\b|请问|請問|可不可以|可以|能不能|能否|有没有|有沒有|是不是|是否|需要|应该|應該|什[么麼]时候|什[么麼]|怎[么麼][样樣办辦]?|如何|多少|多久|多[长長]时间|哪[里裡儿些个]?|我们|我們|公司|一下|[我你的了吗嗎呢吧啊是有能要几幾谁誰那]/giu;

const NUMBER = String.raw`(?:\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|once|twice)\b|[一二两三四五六七八九十百半](?=[个天日周月年次小分元倍]))`;
const PERIOD = String.raw`(?:hour|day|week|month|year|minute|[个天日周月年]|小时|分钟)`;

const EXPECTATIONS: [asks: RegExp, answer: string][] = [
  [
    /\bhow (?:long|soon)\b|多久|多[长長]|[几幾]天|多少天/i,
    String.raw`${NUMBER}[\w\s-]{0,14}?${PERIOD}`,
  ],
  [
    /\bhow often\b/i,
    String.raw`\b(?:every|each|once|twice|times|daily|weekly|monthly|quarterly|annually)\b`,
  ],
  [
    /\bhow (?:many|much)\b|\b(?:limit|maximum|minimum|amount|rate|allowance|cost)\b|多少|[几幾]|上限|标准/i,
    NUMBER,
  ],
  [
    /^when\b|\b(?:what time|deadline)\b|什[么麼]时候|何时/i,
    String.raw`${NUMBER}|\b(?:before|after|within|(?:mon|tues|wednes|thurs|fri)day|january|april|july|october|december)`,
  ],
];

/** IT the department survives; "it" the pronoun does not. */
const withoutFiller = (text: string): string =>
  text.replace(FILLER, (word) => (word === 'IT' || word === 'US' ? word : ' '));

function termsOf(text: string): string[] {
  const terms = keywords(withoutFiller(inPolicyWords(text))).filter(
    (term) => !/^\p{sc=Han}$/u.test(term),
  );
  return [...new Set(terms.length > 0 ? terms : keywords(text))];
}

function parseQuestion(text: string, previous?: string): Question {
  const terms = termsOf(text);
  // "How many weeks" is answered by a number of weeks, not by any number.
  const unit = /\bhow many (hour|day|week|month|year)s\b/i.exec(text)?.[1];
  const answer = unit
    ? String.raw`${NUMBER}[\w\s()-]{0,24}?${unit}`
    : EXPECTATIONS.find(([asks]) => asks.test(text))?.[1];
  return {
    query: previous ? `${previous} ${text}` : text,
    terms,
    context: termsOf(previous ?? '').filter((term) => !terms.includes(term)),
    asksEntitlement:
      /\bhow (?:many|much|long)\b.*\b(?:get|entitled|receive|earn|have)\b|[有休](?:多少|[几幾])/i.test(
        text,
      ),
    expects: answer === undefined ? undefined : new RegExp(answer, 'i'),
  };
}

/** The question as asked, then at most two rewordings: in a policy's words, and in the other language. */
export function waysToAsk(text: string, previous?: string): Question[] {
  const asked = parseQuestion(text, previous);
  const reworded = [inPolicyWords(text), inOtherLanguage(text)].map((words) => ({
    ...parseQuestion(withoutFiller(words).replace(/\s+/g, ' ').trim(), previous),
    expects: asked.expects,
    asksEntitlement: asked.asksEntitlement,
  }));
  const searched = ({ query }: Question): string => keywords(query).join(' ');
  return [asked, ...reworded].filter(
    (way, at, ways) =>
      searched(way) && ways.findIndex((other) => searched(other) === searched(way)) === at,
  );
}

const CONTINUES = /^(?:and|also|what about|how about|what if)\b|^(?:那|还有|還有)|呢[?？]?$/i;
const REFERS_BACK = /\b(?:[Ii]t|[Tt]hat|[Tt]hey|them|those)\b|它|这个|這個/;

/** Whether a question makes sense only beside the one before: "And in Singapore?" */
export function isFollowUp(text: string): boolean {
  return CONTINUES.test(text) || (REFERS_BACK.test(text) && termsOf(text).length <= 2);
}
