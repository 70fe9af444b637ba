summary: { en: 'Answers from company policy, with quotes', zh: 根据公司制度回答，并引用原文 }

# Whatever is like no example goes to the documents. So most of these are questions that sound like
# another Skill's requests, and are not.
actions:
  ask:
    search: true
    suggest:
      icon: book
      topic: { en: Policy, zh: 制度 }
      message:
        en: How many weeks of paid parental leave do I get?
        zh: 陪产假有多少天？
    examples:
      en: |
        How many weeks of paid parental leave do I get?
        How many days of annual leave do I get?
        How many vacation days are employees entitled to each year?
        How much holiday do new hires get?
        How many sick days are we allowed a year?
        How many days off do I get when I marry?
        How much bereavement leave can I take?
        How much leave will I earn after five years of service?
        At what rate does PTO accrue?
        Do part-time staff get paid leave?
        What is the vacation policy?
        annual leave
        sick leave rules
        Can I carry unused days into next year?
        When does my remaining leave expire?
        What happens to my leave balance if I resign?
        Can I cash out the vacation I have left?
        Can I take more leave than I have?
        Do weekends count against my holiday?
        Do I need a doctor's note when I am off sick?
        How do I apply for time off?
        I want to book next Thursday and Friday off
        Put me down for vacation from 8 to 12 July
        Can I take PTO on 3 April?
        Has my leave request been approved?
        What's the status of my vacation request?
        Cancel the days off that I booked
        How far ahead must I ask for leave?
        Who approves my vacation?
        My leave balance looks wrong, who corrects it?
        Which public holidays do we have?
        Is the office closed next Monday?
        How long until the next day off for everyone?
        When is payday?
        On which date does my salary arrive?
        When will I be paid next?
        When did my last pay go out?
        On what day was my previous salary paid?
        Are we paid weekly or monthly?
        How long do I have to wait for my paycheck?
        My salary is late, whom do I contact?
        How do I change the bank account for my salary?
        Send my wages to a different account
        I'd like to have my pay deposited directly
        My bank wants proof of my income
        How do I get an employment and salary certificate?
        Will my pay change if I move to another city?
        Am I paid while I am on sick leave?
        Do I keep my full salary on maternity leave?
        Is my pay lower during probation?
        Will being late cut my pay?
        How is overtime paid?
        How much do I get for working on a holiday?
        How do I ask for a raise?
        When are salaries reviewed?
        How is my bonus worked out?
        What are the salary bands?
        What does a senior engineer earn here?
        Can I get an advance on my salary?
        Can my manager see my payslip?
        There is a mistake on my payslip, what should I do?
        Am I allowed to discuss my salary with colleagues?
        Where do I get my annual tax statement?
        How do I change my tax withholding?
        How much income tax will I owe the government?
        How much does the company put into my pension?
        Can I move my retirement savings to a new plan?
        What does my health insurance cover?
        How do I add my partner to my benefits?
        What's the balance of my current account at the bank?
        How much cash is in my savings and checking accounts?
        Tell me my bank balance
        How much money do I have across my accounts?
        What's left in my bank account?
        What date did my last paycheck come?
        How big is the usual yearly raise?
        How many days does approval take?
        What does the company deduct from salaries?
        How do I read my payslip?
        Do I have enough money in savings to buy a car?
        How much do I owe on my credit card?
        How much have I spent on food this month?
        How many reward points do I have?
        How much can I spend on a hotel?
        How much is my meal allowance?
        How much do I get for setting up a home office?
        What is my training budget?
        How do I claim expenses?
        When will my expenses be paid back?
        What is the status of my expense claim?
        Has purchase order PO-5521 been approved?
        Where do I send form HR-12?
        What is the status of my visa application, case VA-771?
        Any update on invoice INV-3092?
        Is form TX-40 still in use?
        What's the current status of the form that I handed in?
        What does policy SEC-004 say?
        Who has asset AB-2210?
        Will the company pay for my train ticket?
        How do I book plane tickets for a business trip?
        I got a parking ticket on a work trip
        Where are my tickets for the annual party?
        How many days a week can I work from home?
        What are the working hours?
        How long is probation?
        What is my notice period?
        Where can I park?
        How do I book a meeting room?
        Who do I tell when a visitor is coming?
        How do I set up the VPN?
        What is the guest wifi password?
        How often must I change my password?
        Can I install my own software on a work laptop?
        How often are laptops replaced?
        How do I print in colour?
        How do I file a ticket?
        How quickly does IT respond to a P1 ticket?
        Who can read the tickets that I raise?
        What are the help desk's hours?
        How long is an on-call shift?
        Is there extra pay for being on call?
        When does the on-call handover take place?
        Which incidents need a postmortem?
        How do I report a security incident?
        What should I do when the database disk is full?
        I am being bullied by someone on my team
        I have a problem with my manager
        It is not working out between me and my boss
        A coworker keeps sending me threatening messages
        I want to report a colleague's behaviour
        My supervisor humiliates me in meetings and on chat
        I'm feeling burnt out and can't work
        I'm pregnant, what do I need to do?
        My child is ill and I can't come in today
        I hurt my back at work
        I want to resign
        Do I have to hand over my work before I leave the company?
        Can I accept a gift from a supplier?
        What about contractors?
        And for the Singapore office?
        Does that apply to interns too?
        What's the weather like today?
        Write a function that sorts a list
        Tell me a joke
        John Smith
        Tell me about the dress code
        Let me know how parking works
        Remind me what the travel rules are
        Tell me
        Send me
      zh: |
        陪产假有多少天？
        员工每年有几天年假
        工作满五年能有多少天年假
        新员工第一年有年假吗
        婚假可以休几天
        病假一年最多能请多少天
        我能休多久产假
        年假
        请假制度
        没休完的年假可以留到明年吗
        我剩下的年假什么时候过期
        离职时没休的假怎么折算
        年假不够了可以预支吗
        怎么申请休假
        我想请下周三的假
        帮我请两天年假
        我打算月底休个假
        我的请假申请批了吗
        请病假需要什么证明
        国庆节放几天假
        下一个法定假日是哪天
        每个月几号发工资
        我的工资什么时候到账
        这个月工资怎么还没发
        我想换一张工资卡
        怎么开收入证明
        我要办贷款，需要在职和工资证明
        休产假期间工资怎么发
        请事假扣不扣工资
        我试用期的工资打折吗
        迟到会扣我多少钱
        加班费怎么算
        什么时候调薪
        我想申请涨工资
        年终奖怎么算
        各职级的薪资范围是多少
        工资条有错该找谁
        个税专项附加扣除怎么申报
        公积金按什么比例缴纳
        我的医保能报销哪些项目
        我银行卡里还有多少钱
        审批一般要几天
        工资里会扣哪些项目
        年假是怎么计算的
        我的饭卡余额还有多少
        出差住宿一晚可以报多少
        我每天的餐补是多少
        报销流程是什么
        我的报销进度怎么样了
        我的报销款什么时候到账
        高铁票可以报销吗
        出差的机票怎么订
        表格 HR-12 交到哪里
        采购单 PO-5521 审批到哪一步了
        每周可以居家办公几天
        几点上班
        试用期多长
        公司有停车位吗
        会议室怎么预订
        VPN 怎么配置
        访客无线网的密码是什么
        密码多久要改一次
        电脑几年可以换新
        怎么提交工单
        IT 多久会处理工单
        值班有补贴吗
        值班交接是在什么时候
        哪些故障需要写复盘
        我被同事骚扰了
        我和主管有矛盾
        有同事在群里侮辱我，我想投诉
        我生病了，今天不能上班
        我怀孕了要办什么手续
        我想辞职
        离职前要做哪些工作交接
        那实习生呢
        今天天气怎么样
        给我讲个笑话
        张伟
        李娜
        告诉我着装要求
        跟我说一下
