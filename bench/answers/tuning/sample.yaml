# Tuning questions about the sample company's handbook (sample/handbook).
# 150 questions: 100 answerable (55 English, 45 Chinese) and 50 unanswerable
# near misses (30 English, 20 Chinese). Of the answerable, 30 are tagged
# other-language, 8 follow-up and 7 table.
# The questions are model-labelled. Pages that not all staff may read count as absent.

- question: How many vacation days do we get a year?
  sources: [hr/annual-leave.md, hr/员工年假制度.md]
  facts: [15 days of paid annual leave, 15天带薪年假]
- question: I'm planning a ten-day trip to Japan with my family. How early do I need to put in for the time off?
  sources: [hr/annual-leave.md, hr/员工年假制度.md]
  facts: [two weeks ahead for anything longer, 请提前两周申请]
- question: can i take just an afternoon off as holiday
  sources: [hr/annual-leave.md, hr/员工年假制度.md]
  facts: [in whole or half days, 最小单位为半天]
- question: If I quit, do I get money for the holiday I haven't taken?
  sources: [hr/annual-leave.md, hr/员工年假制度.md]
  facts: [paid out with your final salary, 随最后一个月工资一并折算发放]
- question: I only started in July. Do I still get the whole year's PTO?
  sources: [hr/annual-leave.md, hr/员工年假制度.md]
  facts: [in proportion to the months you work, 按实际工作月数折算]
- question: Woke up with a fever and can't come in. Who do I need to let know?
  sources: [hr/sick-leave.md, hr/病假规定.md]
  facts: ['Tell your manager by 10:00', '10:00前告知直属主管']
- question: do i need a docters note for one day off sick
  sources: [hr/sick-leave.md, hr/病假规定.md]
  facts: [more than two working days in a row, 连续病假超过两个工作日]
- question: Who gets to read the doctor's note if I hand one in?
  after: ['How many days can I be off ill and still get paid?']
  sources: [hr/sick-leave.md, hr/病假规定.md]
  facts: [Only HR can see it, 只有人力资源部可以查看]
  tags: [follow-up]
- question: We're adopting a little girl in the spring. Do I get any paid time off for that?
  sources: [hr/parental-leave.md]
  facts: [16 weeks of paid parental leave]
- question: Can I split it up?
  after: ['How long is parental leave?']
  sources: [hr/parental-leave.md]
  facts: [in up to three blocks]
  tags: [follow-up]
- question: Can I ease back in with a shorter week after baby leave?
  sources: [hr/parental-leave.md]
  facts: [four days a week on full pay]
- question: what day do we get paid
  sources: [hr/pay-and-reviews.md]
  facts: [28th of each month]
- question: When are appraisals?
  sources: [hr/pay-and-reviews.md]
  facts: [in April and October]
- question: I think the score my boss gave me is unfair. Can I challenge it?
  sources: [hr/pay-and-reviews.md]
  facts: [write to your HR partner within 10 working days]
- question: Found a taxi receipt from three weeks ago in my jacket. Is it too late to claim?
  sources: [finance/expenses.md, finance/费用报销流程.md]
  facts: [within 30 days of the purchase, 费用发生后30天内]
- question: Who has to sign off a CNY 8,000 expense?
  sources: [finance/expenses.md, finance/费用报销流程.md]
  facts: [Your manager and your department head, 还需部门负责人审批]
  tags: [table]
- question: Is my boss's OK enough for a claim of SGD 600?
  sources: [finance/expenses.md]
  facts: ['Up to CNY 5,000 or SGD 1,000']
  tags: [table]
- question: And how long until I see the money?
  after: ['How do I claim back something I paid for at work?']
  sources: [finance/expenses.md, finance/费用报销流程.md]
  facts: [salary account within 10 working days, 10个工作日内打入工资卡]
  tags: [follow-up]
- question: Got a speeding ticket on the way to a client, will the company cover it
  sources: [finance/expenses.md, finance/费用报销流程.md]
  facts: [does not reimburse traffic fines, 交通罚款、日常通勤费用]
- question: What's the 2026 per diem for food on a trip within China?
  sources: [finance/travel-meals-2026.md]
  facts: [CNY 260 a day]
- question: How much was the daily food money for overseas trips back in 2025?
  sources: [finance/travel-meals-2025.md]
  facts: [SGD 60 a day]
- question: what hours is IT support open
  sources: [it/helpdesk.md]
  facts: ['09:00 to 18:00 on working days']
- question: I'm completely blocked and raised a P1. How soon should IT get back to me?
  sources: [it/helpdesk.md]
  facts: [2 working hours]
  tags: [table]
- question: Which priority do I pick if a system is down for the whole team?
  sources: [it/helpdesk.md]
  facts: [A service is down for many people]
  tags: [table]
- question: My laptop is getting old and slow. When am I due a new one?
  sources: [it/helpdesk.md]
  facts: [replaced every three years]
- question: forgot my pasword
  sources: [it/password-reset.md, it/无线网络与VPN.md]
  facts: [choose Forgot password on the sign-in page, 在登录页选择“忘记密码”]
- question: I mistyped my login too many times and now I'm shut out. How long do I wait?
  sources: [it/password-reset.md, it/无线网络与VPN.md]
  facts: [lock your account for 15 minutes, 账号会锁定15分钟]
- question: I changed phones over the weekend and my 2FA app is gone. What now?
  sources: [it/password-reset.md]
  facts: [If you no longer have your authenticator, video call before enrolling a new phone]
- question: I clicked a link in a dodgy email and entered my login. What should I do?
  sources: [it/password-reset.md]
  facts: [change the password at once]
- question: VPN kicks me off every few minutes
  sources: [it/vpn.md, it/无线网络与VPN.md]
  facts: [from UDP to TCP, 从UDP改为TCP]
- question: Do I have to be on the VPN just to check mail from home?
  sources: [it/vpn.md]
  facts: [Email and chat work without it]
- question: How much is it to leave my car at the Shanghai office?
  sources: [office/parking.md]
  facts: [CNY 300 a month]
- question: Where can I lock up my bike?
  sources: [office/parking.md]
  facts: [beside the loading bay on level B1]
- question: how do I get something printed here
  sources: [office/printing.md]
  facts: [queue named Larkspur-Print]
- question: How many days a week can I WFH?
  sources: [office/remote-work.md, hr/考勤与加班.md]
  facts: [up to two days a week, 每周最多可以居家办公两天]
- question: My parents live in Malaysia and I'd like to work from their place for a bit. Is that allowed?
  sources: [office/remote-work.md]
  facts: [up to 20 working days a year]
- question: Will the company chip in for a decent chair at home?
  sources: [office/remote-work.md]
  facts: ['up to CNY 2,000 or SGD 400']
- question: How fast do I have to ack when I get paged?
  sources: [engineering/on-call.md]
  facts: [within five minutes]
- question: Do we get anything in return for doing a week of on-call?
  sources: [engineering/on-call.md]
  facts: [earns one day off]
- question: Orders API is throwing lots of errors right after a deploy. What do I do first?
  sources: [engineering/runbooks/api-errors.md]
  facts: [roll it back before you investigate]
- question: db is running out of space, can I just rm the WAL files
  sources: [engineering/runbooks/database-disk.md]
  facts: [Never delete write-ahead log files by hand]
- question: Which wifi should my visitor use?
  sources: [it/无线网络与VPN.md]
  facts: [Larkspur-Guest]
  tags: [other-language]
- question: What's the office wifi for employees called?
  sources: [it/无线网络与VPN.md]
  facts: [Larkspur-Staff]
  tags: [other-language]
- question: I start next Monday. What time should I show up and what do I bring?
  sources: [hr/入职与试用期.md]
  facts: ['9:30到前台报到']
  tags: [other-language]
- question: Are there any courses new hires have to do?
  sources: [hr/入职与试用期.md]
  facts: [信息安全和行为准则]
  tags: [other-language]
- question: Can I fly business class for a work trip?
  sources: [finance/差旅标准.md]
  facts: [飞机可乘经济舱, 可乘高端经济舱]
  tags: [other-language]
- question: which seat class can I book on the bullet train
  sources: [finance/差旅标准.md]
  facts: [高铁可乘二等座]
  tags: [other-language]
- question: Do I need anyone's OK before I book tickets for a work trip?
  sources: [finance/差旅标准.md]
  facts: [经直属主管批准后再订票]
  tags: [other-language]
- question: How many days of maternity leave do mothers in Shanghai get?
  sources: [hr/产假规定.md]
  facts: [产假158天]
  tags: [other-language]
- question: What if it's twins?
  after: ['How long is maternity leave in Shanghai?']
  sources: [hr/产假规定.md]
  facts: [每多一个婴儿增加15天]
  tags: [follow-up, other-language]
- question: Is there a room for pumping milk in the Shanghai office?
  sources: [hr/产假规定.md]
  facts: [母婴室在上海办公室十二楼]
  tags: [other-language]
- question: My wife is due in June and I'm based in Shanghai. How many days of paternity leave do I get?
  sources: [hr/陪产假规定.md]
  facts: [可休陪产假15天]
  tags: [other-language]
- question: Is there a cap on how much overtime I can do in a month?
  sources: [hr/考勤与加班.md]
  facts: [不得超过36小时]
  tags: [other-language]
- question: how many hours a week are we supposed to work
  sources: [hr/考勤与加班.md]
  facts: [每周工作40小时]
  tags: [other-language]
- question: What company name should go on the fapiao?
  sources: [finance/费用报销流程.md]
  facts: [飞燕科技有限公司]
  tags: [other-language]
- question: 今年的年假没休完，能留几天到明年？
  sources: [hr/员工年假制度.md, hr/annual-leave.md]
  facts: [最多结转5天, up to 5 unused days]
- question: 那最晚什么时候得用掉？
  after: [年假可以留到明年吗？]
  sources: [hr/员工年假制度.md, hr/annual-leave.md]
  facts: [3月31日前休完, expire on 31 March]
  tags: [follow-up]
- question: 下个月想休两天假回老家，要提前多久说
  sources: [hr/员工年假制度.md, hr/annual-leave.md]
  facts: [提前三个工作日申请, three working days ahead]
- question: 休假申请交上去了，领导一般几天得给回复？
  sources: [hr/员工年假制度.md, hr/annual-leave.md]
  facts: [两个工作日内答复, answers within two working days]
- question: 我休年假中间正好赶上国庆，那几天也扣年假吗？
  sources: [hr/员工年假制度.md, hr/annual-leave.md]
  facts: [法定节假日不计入年假, Public holidays do not count as annual leave]
- question: 一年有几天不扣钱的病假
  sources: [hr/病假规定.md, hr/sick-leave.md]
  facts: [10天带薪病假, 10 days of paid sick leave]
- question: 有点私人的毛病不想让老板知道，请病假必须讲是什么病吗？
  sources: [hr/病假规定.md, hr/sick-leave.md]
  facts: [无需说明病情, do not have to say what is wrong]
- question: 回来以后几天内要交？
  after: [请病假要医院开单子吗？]
  sources: [hr/病假规定.md, hr/sick-leave.md]
  facts: [返岗后五个工作日内上传, within five working days of your return]
  tags: [follow-up]
- question: 下个月要住院做手术，病假估计不够用，怎么办？
  sources: [hr/病假规定.md, hr/sick-leave.md]
  facts: [安排医疗期, arrange extended medical leave]
- question: 生孩子休假那几个月工资会打折吗
  sources: [hr/产假规定.md, hr/parental-leave.md]
  facts: [按本人基本工资全额发放, paid at full base salary]
- question: 去医院产检算请假吗？
  sources: [hr/产假规定.md]
  facts: [产前检查的时间计入工作时间]
- question: 产假休完能不能再接着休16周育儿假？
  sources: [hr/产假规定.md, hr/parental-leave.md]
  facts: [不叠加，按较长者执行, They do not add up]
- question: 我刚怀孕，最晚什么时候得跟老板说要休产假？
  sources: [hr/产假规定.md, hr/parental-leave.md]
  facts: [预计休假前八周, at least eight weeks before]
- question: 宝宝六个月，我回来上班了，每天有喂奶的时间吗
  sources: [hr/产假规定.md]
  facts: [一小时哺乳时间]
- question: 能拆开休吗？
  after: [男员工陪产假有几天？]
  sources: [hr/陪产假规定.md]
  facts: [也可以分两次]
  tags: [follow-up]
- question: 老婆早产了，我来不及在系统里请假咋办
  sources: [hr/陪产假规定.md]
  facts: [可以先口头告知直属主管]
- question: 新人的电脑和门卡什么时候发？
  sources: [hr/入职与试用期.md]
  facts: [当天发放笔记本电脑和门禁卡]
- question: 每天哪个时间段必须在岗？
  sources: [hr/考勤与加班.md, office/remote-work.md]
  facts: ['核心工作时间为10:00至16:00', 'core hours, 10:00 to 16:00']
- question: 今晚想留下来加班赶进度，要先报备吗
  sources: [hr/考勤与加班.md]
  facts: [加班须事先在人事系统中获得直属主管批准]
- question: 周末加班换的调休多久会过期？
  sources: [hr/考勤与加班.md]
  facts: [加班后三个月内使用]
- question: 三千块的报消单找谁批
  sources: [finance/费用报销流程.md, finance/expenses.md]
  facts: ['5,000元以内的报销由直属主管审批', 'Up to CNY 5,000 or SGD 1,000']
  tags: [table]
- question: 报销已经批了，钱啥时候到？
  sources: [finance/费用报销流程.md, finance/expenses.md]
  facts: [10个工作日内打入工资卡, salary account within 10 working days]
- question: 每天上下班的地铁费能报吗
  sources: [finance/费用报销流程.md, finance/expenses.md]
  facts: [日常通勤费用, the daily commute]
- question: 工作要用一个付费软件，我能自己先买了再报吗？
  sources: [finance/费用报销流程.md, finance/expenses.md]
  facts: [软件和设备请通过IT服务台申请, Order software and equipment through the IT helpdesk]
- question: 去美国出差要飞十几个小时，能订好一点的舱位吗？
  sources: [finance/差旅标准.md]
  facts: [可乘高端经济舱]
- question: 在家怎么上公司内网
  sources: [it/无线网络与VPN.md, it/vpn.md]
  facts: [打开 Larkspur Connect, open Larkspur Connect]
- question: vpn弹窗说证书过期了 怎么弄
  sources: [it/无线网络与VPN.md, it/vpn.md]
  facts: [在帮助菜单中更新证书, Choose Renew certificate]
- question: 登陆密码想不起来了
  sources: [it/无线网络与VPN.md, it/password-reset.md]
  facts: [在登录页选择“忘记密码”, choose Forgot password on the sign-in page]
- question: 客户下午来公司，想上网的话找谁要密码？
  sources: [it/无线网络与VPN.md]
  facts: [访问码可向前台索取]
- question: 每个月几号发工资？
  sources: [hr/pay-and-reviews.md]
  facts: [28th of each month]
  tags: [other-language]
- question: 评完以后涨薪从几月开始算？
  after: [绩效考核一年几次？]
  sources: [hr/pay-and-reviews.md]
  facts: [take effect in May and November]
  tags: [follow-up, other-language]
- question: 2026年去国外出差，一天饭补多少？
  sources: [finance/travel-meals-2026.md]
  facts: [SGD 80 a day]
  tags: [other-language]
- question: 出差时客户请吃饭了，餐补会扣掉吗
  sources: [finance/travel-meals-2026.md]
  facts: [a customer or a conference provides are deducted]
  tags: [other-language]
- question: 新密码最少要几位？
  sources: [it/password-reset.md]
  facts: [at least 14 characters]
  tags: [other-language]
- question: 电脑突然开不了机，有备用机可以借吗？
  sources: [it/helpdesk.md]
  facts: [lends you one the same day]
  tags: [other-language]
- question: 给IT提了个普通需求的单子，多久会有人理？
  sources: [it/helpdesk.md]
  facts: [1 working day]
  tags: [other-language, table]
- question: P0工单IT多快响应
  sources: [it/helpdesk.md]
  facts: [15 minutes]
  tags: [other-language, table]
- question: 刚买了车，想停上海公司楼下，车位怎么办理？
  sources: [office/parking.md]
  facts: [Apply for a permit at reception]
  tags: [other-language]
- question: 客户开车过来，停车能免几个小时
  sources: [office/parking.md]
  facts: [four hours of visitor parking]
  tags: [other-language]
- question: 纸质合同怎么扫成电子版？
  sources: [office/printing.md]
  facts: [choose Scan to me]
  tags: [other-language]
- question: 打印机卡纸了找谁
  sources: [office/printing.md]
  facts: [file a P2 ticket with the number]
  tags: [other-language]
- question: 想去国外边陪家人边远程上班，一年最多能多少天？
  sources: [office/remote-work.md]
  facts: [up to 20 working days a year]
  tags: [other-language]
- question: 值班每周什么时候交接？
  sources: [engineering/on-call.md]
  facts: ['Monday at 10:00 Shanghai time']
  tags: [other-language]
- question: 订单接口出问题要回滚，需要领导批吗
  sources: [engineering/runbooks/api-errors.md]
  facts: [needs no approval]
  tags: [other-language]
- question: 数据库磁盘用到多少就写不进去了？
  sources: [engineering/runbooks/database-disk.md]
  facts: [At 95% the database stops accepting writes]
  tags: [other-language]
- question: My grandfather passed away. How many days of bereavement leave can I take?
  sources: []
- question: Do we get time off for getting married?
  sources: []
- question: Can I take a few months of unpaid leave to travel?
  sources: []
- question: can i buy extra vacation days
  sources: []
- question: Which public holidays is the Singapore office closed on this year?
  sources: []
- question: Does our health insurance cover the dentist?
  sources: []
- question: Does the company help with daycare fees?
  sources: []
- question: Can I get an advance on my salary?
  sources: []
- question: How do I change the bank account my pay goes into?
  sources: []
- question: What percentage is the average raise?
  sources: []
- question: How much do I get for referring a friend who is hired?
  sources: []
- question: I'm driving my own car to a client next week. What's the rate per kilometre?
  sources: []
- question: How do I apply for a corporate credit card?
  sources: []
- question: Which exchange rate is used when I claim something I paid for in euros?
  sources: []
- question: Can I keep the air miles from work flights?
  sources: []
- question: Are we covered by travel insurance on buisness trips?
  sources: []
- question: Can I choose a Mac instead of a Windows laptop?
  sources: []
- question: Can I buy my old laptop when it gets replaced?
  sources: []
- question: Which password manager are we meant to use?
  sources: []
- question: how do i install the vpn on my personal ipad
  sources: []
- question: How big can my mailbox get?
  sources: []
- question: Are there EV chargers in the car park?
  sources: []
- question: Are there showers for people who cycle in?
  sources: []
- question: Is there a limit on how many colour pages I can print?
  sources: []
- question: How do I book a meeting room?
  sources: []
- question: I work from home two days a week. Does the company pay towards my internet bill?
  sources: []
- question: How do I swap my on-call week with a teammate?
  sources: []
- question: How many days do we keep database backups for?
  sources: []
- question: What do I do when the Redis memory alert fires?
  sources: []
- question: Is there a budget for outside courses or certifications?
  sources: []
- question: 下个月领证，婚假能休几天？
  sources: []
- question: 家里有点急事，请事假一天扣多少钱
  sources: []
- question: 孩子发烧要带去看病，有没有专门的照顾假？
  sources: []
- question: 公司每年有体检吗，怎么预约？
  sources: []
- question: 流产了可以休多少天假？
  sources: []
- question: 生孩子公司有红包或者礼金吗
  sources: []
- question: 公积金按什么比例交？
  sources: []
- question: 年终奖几月份发？
  sources: []
- question: 办房贷要收入证明，找谁开？
  sources: []
- question: 想转去别的部门，内部转岗怎么申请？
  sources: []
- question: 早上忘记打卡了怎么补
  sources: []
- question: 迟到一次扣多少钱？
  sources: []
- question: 出差前可以先跟公司借一笔备用金吗？
  sources: []
- question: 部门团建人均预算是多少
  sources: []
- question: 请客户吃饭人均最多能花多少？
  sources: []
- question: 手机话费每个月有补贴吗
  sources: []
- question: 门禁卡丢了，补办要多少钱？
  sources: []
- question: 公司有班车吗，几点发车
  sources: []
- question: 名片用完了去哪里申请印？
  sources: []
- question: 生产数据库的权限怎么申请？
  sources: []
