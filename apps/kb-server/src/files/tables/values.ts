/** What the text of one cell looks like. */

/** Longer text is a statement, not the name of a column. */
const MAX_LABEL = 80;

/** Digits with no words: an amount, a date, a time, a range. */
export function isFigure(text: string): boolean {
  return /\d/.test(text) && !/\p{L}/u.test(text);
}

export function isYear(text: string): boolean {
  return /^(19[5-9]|20[0-4])\d([-/–](\d\d){1,2})?$/.test(text);
}

/** Ends as a sentence does. One word with a full stop, such as "No.", is an abbreviation. */
export function isSentence(text: string): boolean {
  return text.length > MAX_LABEL || /[!。！]$/.test(text) || /\s\S*\p{L}{4}\.$/u.test(text);
}

const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b/g;

/**
 * The pattern of a value, which the other values of its column share: "15 days" and "1 day" are both
 * "0 day". Ordinary words have none.
 */
export function patternOf(text: string): string | undefined {
  if (text.length > MAX_LABEL) return undefined;
  if (/^\S+@\S+$/.test(text)) return 'e-mail address';
  if (/^(https?:\/\/|www\.)/.test(text)) return 'web address';
  if (/^(yes|no|true|false|是|否|有|无|[✓✔✗✘√×☐☑☒])$/i.test(text)) return 'yes or no';
  if (!/\d/.test(text)) return undefined;
  return text
    .toLowerCase()
    .replace(/^[-−+]/, '')
    .replace(/\d([\d,. ]*\d)?/g, '0')
    .replace(MONTH, 'month')
    .replace(/s\b/g, '');
}

/** The size of a figure, good for comparing it with others of its pattern. */
export function sizeOf(text: string): number {
  const date = /^\d{4}-\d\d-\d\d/.exec(text)?.[0];
  return date ? Date.parse(date) : Number(/\d+(\.\d+)?/.exec(text.replaceAll(',', ''))?.[0]);
}

/**
 * Nouns that name what a column holds. In a table of nothing but words, with no bold row, they are
 * the only sign of a header. A header that has none of them stays a plain row, so nothing is lost.
 */
const ENGLISH_NOUNS = new Set(
  `abbreviation access account acronym action activity address allowance amount answer application
  approval approver area asset audience author benefit branch brand building cap category channel
  city class code colour color column comment company condition contact content cost country course
  cover coverage currency customer date day deadline definition department dept description detail
  device document duration effect eligibility email employee entitlement equipment event example
  expense extension feature fee field floor form format frequency function grade group holiday hour
  id impact issue item key kind label language level limit link location meaning method model month
  name note notice number office option outcome owner parameter period permission person phase phone
  place plan point policy position price priority problem process product project property provider
  purpose quantity question rate reason reference region remark requirement resource response
  responsibility responsible result risk role room route rule scenario scope section service setting
  severity shift site situation size solution source stage state status step subject summary supplier
  symptom system task team term tier time title tool topic type unit usage user value vendor version
  week what when where who why year zone`.split(/\s+/),
);
const CHINESE_NOUNS = new RegExp(
  `(${`名称 姓名 部门 岗位 职位 职级 职务 级别 等级 类别 类型 种类 分类 项目 事项 内容 说明 描述 备注 标准
  条件 要求 范围 对象 地点 地址 位置 地区 区域 城市 国家 楼层 办公室 时间 日期 期限 时限 年限 工龄 司龄 周期 频率 方式 方法
  渠道 流程 步骤 环节 阶段 状态 结果 原因 用途 问题 答案 回答 解答 术语 含义 定义 负责人 联系人 审批人 责任人
  电话 邮箱 编号 序号 代码 单位 金额 数量 系统 权限 角色 职责 材料 设备 产品 型号 规格 供应商 措施 场景 假别
  名稱 部門 職位 職級 類別 類型 項目 內容 說明 備註 標準 地點 時間 狀態 問題 負責人 電話 編號`
    .split(/\s+/)
    .join('|')})$`,
);
/** A column's name is a few words. */
const MAX_NAME_WORDS = 4;
const MAX_NAME_IDEOGRAPHS = 8;

/** Such a noun alone, which is a surer sign: "Manager" heads a column, "Office manager" may be in one. */
export function isColumnNoun(text: string): boolean {
  const name = text.replace(/[(（].*/, '').trim();
  return namesColumn(name) && !name.includes(' ') && (CHINESE_NOUNS.exec(name)?.index ?? 0) === 0;
}

/** Whether a text is such a noun, alone or with a word that narrows it: "Cost centre code". */
export function namesColumn(text: string): boolean {
  if (text.length > MAX_LABEL) return false;
  const name = text.replace(/[(（].*/, '').trim();
  if (/\p{sc=Han}/u.test(name))
    return name.length <= MAX_NAME_IDEOGRAPHS && CHINESE_NOUNS.test(name);
  const words = name.toLowerCase().split(/[\s_/]+/);
  // The noun comes last, or before a preposition: "Place of work", "Access by".
  const preposition = words.findIndex((word) => /^(of|by|for|in|to|per)$/.test(word));
  const noun = words.at(preposition > 0 ? preposition - 1 : -1) ?? '';
  const forms = [noun, noun.replace(/e?s$/, ''), noun.replace(/s$/, ''), noun.replace(/ies$/, 'y')];
  return words.length <= MAX_NAME_WORDS && forms.some((form) => ENGLISH_NOUNS.has(form));
}
