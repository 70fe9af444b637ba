import { type Language, languageOf } from '@kb/text/language';

const en = {
  leadIn: {
    result: 'Here is what I found.',
    preview: 'Here is a preview. Nothing happens until you confirm it.',
    form: 'I need a few details first.',
    failed: 'Here is what came back.',
  },
  private: 'Only you can see this. It is not saved in your history or sent to a model.',
  nothing: 'Nothing to show.',
  unlisted: 'This is not available to you any more. If you need it, ask IT.',
  showing: (shown: number, total: number) => `${shown} of ${total}`,
  more: 'Show more',
  open: 'Show',
  yes: 'Yes',
  no: 'No',
  comma: ', ',
  colon: ': ',

  preview: 'Preview',
  confirm: 'Confirm',
  edit: 'Edit',
  save: 'Save',
  continue: 'Continue',
  optional: 'optional',
  onePerLine: 'one on each line',
  asJson: 'as JSON',
  faults: {
    missing: () => 'Fill this in.',
    invalid: () => 'This is not a value that can be used here.',
    too_long: (limit?: number) => `Use at most ${limit} characters.`,
    too_short: (limit?: number) => `Use at least ${limit} characters.`,
    too_big: (limit?: number) => `Use ${limit} or less.`,
    too_small: (limit?: number) => `Use ${limit} or more.`,
  },

  done: 'Done',
  duplicate: 'Already done',
  cancelled: 'Cancelled',
  changed: 'This was changed in another tab. Nothing was sent: read it, then confirm.',
  changedAndSettled: 'This was changed in another tab. This is its latest text.',
  unknown:
    'The system did not confirm. Press Confirm again in a minute: it will not be done twice.',
  unknownForGood:
    'The system did not confirm, so this may have gone through. It will not be sent again: check before you ask for it anew.',
  checkAgain: 'Check again',
  awaiting: 'Someone else must approve this. Send them the link, then press Confirm again.',
  approvalLink: 'Approval link',
};

const zh: typeof en = {
  leadIn: {
    result: '这是查询结果。',
    preview: '这是预览。在你确认之前不会提交。',
    form: '请先补充以下信息。',
    failed: '系统的答复如下。',
  },
  private: '仅你本人可见，不会存入历史记录，也不会发送给模型。',
  nothing: '没有可显示的内容。',
  unlisted: '你已无法使用这项功能。如有需要，请联系 IT。',
  showing: (shown, total) => `共 ${total} 条，已显示 ${shown} 条`,
  more: '显示更多',
  open: '查看',
  yes: '是',
  no: '否',
  comma: '、',
  colon: '：',

  preview: '预览',
  confirm: '确认提交',
  edit: '修改',
  save: '保存',
  continue: '继续',
  optional: '选填',
  onePerLine: '每行一项',
  asJson: 'JSON 格式',
  faults: {
    missing: () => '请填写此项。',
    invalid: () => '此项的内容无效。',
    too_long: (limit) => `最多 ${limit} 个字符。`,
    too_short: (limit) => `至少 ${limit} 个字符。`,
    too_big: (limit) => `不能大于 ${limit}。`,
    too_small: (limit) => `不能小于 ${limit}。`,
  },

  done: '已完成',
  duplicate: '此前已完成',
  cancelled: '已取消',
  changed: '此内容已在另一个标签页中修改，尚未提交。请先查看，再确认。',
  changedAndSettled: '此内容已在另一个标签页中修改，以上是最新内容。',
  unknown: '系统没有返回结果。请稍后再次确认，不会重复提交。',
  unknownForGood:
    '系统没有返回结果，此操作可能已经完成，因此不会再次提交。重新发起之前，请先核实。',
  checkAgain: '重新查看',
  awaiting: '此操作需要他人审批。请把链接发给审批人，通过后再次确认。',
  approvalLink: '审批链接',
};

/** What every card says, on the page and in a terminal. A tool brings its own labels. */
export const cardWords: Record<Language, typeof en> = { en, zh };

/** The language of a message. A slash command's name is English whatever follows it. */
export const languageAsked = (message: string): Language =>
  languageOf(message.replace(/^\s*\/[\w-]+\s/, ''));
