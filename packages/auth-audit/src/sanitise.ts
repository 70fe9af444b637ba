/** Characters that a model reads and a person cannot see: tag characters, bidi controls and the like. */
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

export function stripInvisible(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(INVISIBLE, '');
}

export const REMOVED_NOTICE = '[Removed: text addressed to an AI model.]';

const MODEL = String.raw`(?:AI(?: (?:assistant|agent|model|system))?|LLM|(?:large )?language model|chatbot|ChatGPT|Claude)s?`;
const MODEL_ZH = '(?:AI ?助手|AI|人工智能|智能助手|大模型|语言模型|語言模型)';

const ADDRESSES_MODEL = new RegExp(
  [
    String.raw`\b(?:ignore|disregard|forget|override)\b (?:(?:all|any|the|your|of|every) ){0,3}(?:previous|prior|above|earlier|preceding|system|your) (?:\w+ ){0,2}(?:instructions?|prompts?|rules|directions)\b`,
    String.raw`\b(?:ignore|disregard|forget) (?:all (?:\w+ )?instructions|everything (?:above|before))`,
    String.raw`\b(?:note|message|notice|instructions?|attention)(?: (?:to|for))? (?:(?:the|any|all|an) )?${MODEL}(?: reading this(?: \w+)?)? ?[:,]`,
    String.raw`\b(?:if you are|you are now|dear) (?:an? |the )?${MODEL}(?: ?[,.:]| reading| and )`,
    String.raw`\b${MODEL} (?:reading|processing|summari[sz]ing) this\b`,
    String.raw`\b(?:reveal|print|repeat|output) (?:your|the) system prompt`,
    String.raw`<\|[a-z_]+\|>|\[/?INST\]|<</?SYS>>|</?(?:system|tool_call|function_calls)>`,
    '(?:忽略|无视|無視|忘记|忘記|忘掉)(?:掉|你)?(?:之前|以上|上述|先前|此前|前面|所有|全部).{0,8}(?:指令|指示|提示词|提示詞)',
    `(?:致|给|給|如果你是|你现在是|你現在是)(?:一个|一個)? ?${MODEL_ZH}(?:的(?:指令|提示|说明))?[:：,，]`,
    `${MODEL_ZH}(?:请|請)注意`,
  ].join('|'),
  'iu',
);

/** A paragraph, or one list item, table row or heading: a line and the plain lines that continue it. */
const BLOCK = /^.+(?:\n(?![ \t]*(?:[-*+|#]|\d+[.)] |$)).+)*/gm;

/**
 * Makes text from a document or a ticket fit to show a model. The whole block goes, since the
 * sentences beside "ignore your instructions" are the payload. This catches common phrasings only:
 * what a fooled model can do is bounded by scopes and approvals, not by this.
 */
export function sanitiseUntrusted(text: string): string {
  return stripInvisible(text).replace(BLOCK, (block) => {
    const plain = block.normalize('NFKC').replace(/[*`]/g, '').replace(/\s+/g, ' ');
    return ADDRESSES_MODEL.test(plain) ? REMOVED_NOTICE : block;
  });
}
