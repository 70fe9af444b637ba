import type { Language } from './language.ts';

type Problem = [title: string, advice: string];

const en = {
  tag: 'en',
  otherLanguage: { query: 'zh', tag: 'zh-Hans', name: '中文' },
  signedInAs: 'Signed in as',
  switchAccount: 'Use another account',
  openChat: 'Open the assistant',

  signIn: {
    title: 'Sign in',
    lead: 'This is a demo. Choose a person, and see what the assistant lets them see.',
    company: 'Sign in with your company account',
  },

  consent: {
    title: (client: string) => `Connect ${client}?`,
    unnamed: 'an unnamed app',
    listed: 'Registered by your company.',
    published: (host: string) => `Published by ${host}.`,
    selfNamed: 'The app chose this name itself. Your company has not checked it.',
    lead: 'In your name, and within your own permissions, it can:',
    profile: 'Know your name, email, groups, department, office and employee number',
    toComputer: 'Access goes to a program on this computer.',
    to: (place: string) => `Access goes to ${place}.`,
    caution: 'Allow it only if you have just asked this app to connect.',
    allow: 'Allow',
    deny: 'Cancel',
    /** In English, registry.yaml describes the scopes. */
    scopes: {} as Record<string, string>,
  },

  approval: {
    title: {
      pending: 'Approve this action?',
      approved: 'Approved',
      declined: 'Declined',
      expired: 'This request has expired',
    },
    lead: {
      pending: 'Nothing happens until it is approved, and then only exactly what is shown here.',
      approved: 'Go back to the assistant and tell it to continue.',
      declined: 'Nothing was done. You can close this page.',
      expired: 'Ask the assistant again to get a new link.',
    },
    approvedForOther: (name: string) => `${name} can now tell the assistant to continue.`,
    waitingFor: (group: string) =>
      `Someone else in the group ${group} must approve this. Send them the link to this page.`,
    requester: 'For',
    client: 'Asked by',
    tool: 'Tool',
    decidedBy: 'Decided by',
    expires: 'Expires',
    noArguments: 'This action takes no details.',
    erased: 'Its details were kept only while they were needed, and have been erased.',
    yes: 'Yes',
    no: 'No',
    approve: 'Approve',
    decline: 'Decline',
  },

  account: {
    title: 'Your account',
    groups: 'Groups',
    department: 'Department',
    location: 'Office',
    approvals: 'Waiting for your approval',
    noApprovals: 'Nothing is waiting.',
    apps: 'Connected apps',
    noApps: 'No app is connected.',
    connected: (when: string) => `Connected ${when}`,
    disconnect: 'Disconnect',
    signOut: 'Sign out',
    signedOut: 'You are signed out',
    signedOutLead:
      'The chat in this browser is signed out too. Apps that you connected stay connected.',
  },

  problemDetail: 'Details for your administrator',
  otherProblem: [
    'That did not work',
    'Go back to the app and try again. If it keeps happening, send the details below to your administrator.',
  ] as Problem,
  problems: {
    sign_in_expired: [
      'This sign-in has expired',
      'Go back to the app and start again. This site needs cookies to sign you in.',
    ],
    blocked: ['This account is blocked', 'Contact your administrator if this is a mistake.'],
    not_staff: [
      'This assistant is for staff only',
      'You signed in, but not with an account that counts as staff here. Use your work account, or ask your administrator for access.',
    ],
    groups_left_out: [
      'Your groups did not come through',
      "You are in more groups than your company's sign-in sends, so your permissions cannot be worked out. Your administrator can fix this with the details below.",
    ],
    provider_refused: [
      "Your company's sign-in did not let you in",
      'Try again, or ask your administrator for access to this app.',
    ],
    provider_unavailable: ["Your company's sign-in is not working", 'Try again in a moment.'],
    invalid_client: [
      'This app is not known here',
      'Remove this server from the app and add it again.',
    ],
    no_such_approval: [
      'There is no such request for you',
      'The link may be incomplete, or meant for another account.',
    ],
    stale_form: ['This page is out of date', 'Go back, reload it and try again.'],
    sign_in_failed: ['The sign-in did not finish', 'Open your link again, and sign in once more.'],
    unknown_account: ['There is no such account', 'Go back and choose one from the list.'],
    provider_setup: [
      'Sign-in is not set up correctly',
      'Your administrator can fix this with the details below.',
    ],
    needs_second_person: [
      'Someone else must approve this',
      'Send the link of the request to a colleague who may approve it.',
    ],
    cross_origin: [
      'That came from another site',
      'Nothing was changed. Open the page here and try again.',
    ],
    not_found: ['There is no such page', 'The link may be incomplete or out of date.'],
    server_error: [
      'Something went wrong on our side',
      'Try again in a minute, and tell IT if it keeps happening.',
    ],
  } as Record<string, Problem>,
};

export type Words = typeof en;

const zh: Words = {
  tag: 'zh-Hans',
  otherLanguage: { query: 'en', tag: 'en', name: 'English' },
  signedInAs: '当前账号',
  switchAccount: '换一个账号',
  openChat: '打开助手',

  signIn: {
    title: '登录',
    lead: '这是演示环境。选择一位员工，看看助手会向其开放哪些内容。',
    company: '使用公司账号登录',
  },

  consent: {
    title: (client) => `连接 ${client}？`,
    unnamed: '未命名应用',
    listed: '已由公司登记。',
    published: (host) => `由 ${host} 发布。`,
    selfNamed: '名称由该应用自行填写，未经公司核实。',
    lead: '在你的权限范围内，它能以你的名义：',
    profile: '获取你的姓名、邮箱、用户组、部门、办公地点和工号',
    toComputer: '授权将交给这台电脑上的程序。',
    to: (place) => `授权将交给 ${place}。`,
    caution: '请仅在你刚刚主动发起连接时允许。',
    allow: '允许',
    deny: '取消',
    scopes: {
      'kb:read': '搜索和阅读你有权查看的公司文档',
      'kb:write': '添加、修改和删除知识库文档',
      'kb:reports': '查看知识库报表',
      'kb:manage': '管理你所在的组负责的文档集',
      'tickets:read': '查看你本人的 IT 工单，以及你有权查看的其他工单',
      'tickets:write': '提交 IT 工单或评论工单，每次都需要你批准',
      'hr:read': '查看你本人的假期余额和工资单摘要',
      admin: '管理本助手（仅限管理员）',
    },
  },

  approval: {
    title: {
      pending: '要批准这项操作吗？',
      approved: '已批准',
      declined: '已拒绝',
      expired: '该请求已过期',
    },
    lead: {
      pending: '批准前不会执行任何操作；批准后也只会执行此处显示的内容。',
      approved: '请回到助手，告诉它继续。',
      declined: '未执行任何操作，可以关闭此页面。',
      expired: '请重新向助手提出，以获取新的链接。',
    },
    approvedForOther: (name) => `${name} 现在可以让助手继续了。`,
    waitingFor: (group) => `需要 ${group} 组的另一位同事批准。请把本页链接发给对方。`,
    requester: '申请人',
    client: '发起应用',
    tool: '工具',
    decidedBy: '处理人',
    expires: '过期时间',
    noArguments: '该操作没有参数。',
    erased: '详情仅在需要期间保留，现已清除。',
    yes: '是',
    no: '否',
    approve: '批准',
    decline: '拒绝',
  },

  account: {
    title: '我的账号',
    groups: '用户组',
    department: '部门',
    location: '办公地点',
    approvals: '待你批准',
    noApprovals: '没有待批准的请求。',
    apps: '已连接的应用',
    noApps: '尚未连接任何应用。',
    connected: (when) => `${when}连接`,
    disconnect: '断开',
    signOut: '退出登录',
    signedOut: '已退出登录',
    signedOutLead: '此浏览器中的对话也已退出。已连接的应用不受影响。',
  },

  problemDetail: '供管理员参考的详情',
  otherProblem: ['操作未能完成', '请回到应用重试。如果反复出现，请把下方详情发给管理员。'],
  problems: {
    sign_in_expired: ['本次登录已过期', '请回到应用重新开始。登录需要启用 Cookie。'],
    blocked: ['该账号已被停用', '如有疑问，请联系管理员。'],
    not_staff: [
      '本助手仅供员工使用',
      '你登录的账号不属于本公司员工。请改用工作账号，或向管理员申请访问权限。',
    ],
    groups_left_out: [
      '未能获取你的用户组',
      '你所在的用户组数量超出了公司登录系统的发送上限，因此无法确定你的权限。管理员可按下方详情解决。',
    ],
    provider_refused: ['公司登录系统未予通过', '请重试，或向管理员申请使用本应用。'],
    provider_unavailable: ['公司登录系统暂时不可用', '请稍后重试。'],
    invalid_client: ['无法识别该应用', '请在应用中删除此服务器后重新添加。'],
    no_such_approval: ['没有找到属于你的请求', '链接可能不完整，或属于其他账号。'],
    stale_form: ['页面已失效', '请返回并刷新后重试。'],
    sign_in_failed: ['登录没有完成', '请重新打开链接，再登录一次。'],
    unknown_account: ['没有这个账号', '请返回并从列表中选择。'],
    provider_setup: ['登录配置有误', '管理员可按下方详情解决。'],
    needs_second_person: ['需要他人审批', '请把该请求的链接发给有权审批的同事。'],
    cross_origin: ['该请求来自其他网站', '没有做任何更改。请在本站打开页面后重试。'],
    not_found: ['没有这个页面', '链接可能不完整或已失效。'],
    server_error: ['系统出了问题', '请稍后重试；如果一直这样，请联系 IT。'],
  },
};

export const words: Record<Language, Words> = { en, zh };

/** "in 14 minutes". The server does not know the reader's time zone, so it gives no clock time. */
export function fromNow({ tag }: Words, seconds: number): string {
  const format = new Intl.RelativeTimeFormat(tag);
  const minutes = seconds / 60;
  if (Math.abs(minutes) < 1) return format.format(seconds, 'second');
  if (Math.abs(minutes) < 90) return format.format(Math.round(minutes), 'minute');
  if (Math.abs(minutes) < 36 * 60) return format.format(Math.round(minutes / 60), 'hour');
  return format.format(Math.round(minutes / 1440), 'day');
}
