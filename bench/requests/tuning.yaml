# Requests to tune the router on, under the action that should serve each. They are model-labelled,
# and none is among the Skills' examples.
hr-self-service/leave:
  - How much PTO do I have?
  - got any holiday left?
  - can u check how many days off i've still got
  - I'm planning a trip, how many vacation days can I still use?
  - what's left of my sick leave
  - number of annual leave days I've burned this year
  - Is my leave balance above five days?
  - remaining time off
  - how many personal days did I take
  - 查看自己的假期余额
  - 我今年休了几天假？
  - 年假还有几天没用
  - 我还能请多少天假
  - 看下我剩多少病假
  - 想出去玩，帮我看看年假够不够
  - 我的假期还剩多少呀
  - 今年的年假我用了多少
  - 查假期
  - 我目前的年休假结余
  - 我請了幾天假了
hr-self-service/payslip:
  - What did I get paid in October?
  - Payslip for Sept 2026
  - payslip 10/2026
  - my payslip from two months ago
  - October last year's payslip
  - how much did i take home in november
  - what was my gross last month
  - I'd like to view my salary statement
  - show me my deductions
  - how much is my monthly pay
  - 上上个月的工资条
  - 去年10月我的工资
  - 我这个月的工资是多少
  - 十月份实发多少
  - 我的薪水有多少
  - 看看我上月发了多少
  - 调出我的薪资单
  - 我上个月社保扣了多少
  - 我每个月到手多少钱
  - 我的收入是多少
hr-self-service/someone-else:
  - Show Priya's payslip
  - Show me Priya Nair's payslip for October
  - How much leave does Lin Wei have left?
  - What does Zhao Min earn?
  - payslip of Chen Hao
  - how many days has John taken off
  - my boss's leave balance
  - What is Sarah's salary?
  - 查一下赵敏的工资
  - 林伟还剩几天年假
  - 帮我查下陈浩的假期余额
  - Priya 的工资条
  - 我主管的工资是多少
  - 张三上个月发了多少钱
kb-answering:
  - What day is my salary paid?
  - Is my pay reduced during jury duty?
  - I need a letter proving my salary.
  - Can I expense my flight tickets?
  - What is the status of form SF-182?
  - Where is LT-9999 kept?
  - How many days of sick leave do I get?
  - How much annual leave do I earn per pay period?
  - Can I carry over the leave I have left?
  - Will I get a paycheck during a shutdown?
  - I think my manager is harassing me
  - My colleague keeps taking credit for my work
  - What is a new hire's salary based on?
  - 病假还有工资吗？
  - 产假期间的工资是多少？
  - 年假可以结转到明年吗？
  - 工资几号发
  - 帮我开工资证明
  - 年假有多少天
  - 我入职半年能休几天年假
  - 请假会扣工资吗
  - 我下个月想休假
  - 工资能发到别的银行吗
  - 我上次的报销批了吗
  - 领导总是针对我
it-support/problem:
  - My VPN keeps dropping. What should I do?
  - my dock is dead
  - Teams won't share my screen
  - the trackpad has gone weird
  - can't print from the new laptop
  - 打印机连不上
  - 电脑特别卡
  - 耳机没声音了
it-support/file:
  - That didn't help, please file a ticket
  - could you put in an IT request, the lift panel screen is frozen
  - 'File a ticket: my monitor flickers. It began today.'
  - open a ticket, my laptop was not stolen but it is cracked
  - 好的，帮我提交工单
  - 帮我提交工单：打印机卡纸
  - 给我报个修，键盘坏了
it-support/status:
  - Any update on IT-1003?
  - ticket 1003
  - has it-1002 been sorted
  - IT-1003
  - IT-1003 怎么样了
  - 工单1003进度
it-support/list:
  - what tickets do I have open
  - any update on my ticket?
  - did IT ever get round to my monitor request
  - 我的工单怎么样了？
  - 我的报修进度
it-support/comment:
  - 'Add a comment to IT-1003: it dropped again at ten'
  - reply to ticket 1003 that I sent the log
  - 在工单 IT-1003 里留言，今天又断了两次
oncall-handover/write:
  - Write my on-call handover.
  - I am handing over to Priya, summarise what is open.
  - 我要交班了，整理一下未解决的问题
incident-review/write:
  - Can you write the incident review for IT-1004?
  - 写一份 IT-1004 的复盘报告
