summary: { en: Your own leave and pay, zh: 查询本人的假期和薪资 }

actions:
  leave:
    tool: get_my_leave_balance
    button: { en: Show my leave balance, zh: 查看我的假期余额 }
    say: { en: Here is your leave balance., zh: 这是你的假期余额。 }
    suggest:
      icon: calendar
      topic: { en: Leave, zh: 假期 }
      message:
        en: How many days of leave do I have left?
        zh: 我还有几天年假？
    examples:
      en: |
        How many days of leave do I have left?
        What's my leave balance?
        Show my remaining annual leave
        Check my holiday balance please
        How much paid time off have I got?
        How much PTO is still on my account?
        my pto balance
        What is my vacation balance?
        Show my leave balance
        leave balance
        vacation days remaining
        Do I have any vacation left this year?
        Have I got enough days left to take a week off?
        How many sick days do I still have?
        Can I see how much sick leave I have left?
        Am I out of personal days?
        How much time off have I built up so far?
        What have I accrued in vacation to date?
        How many days off can I still take before the year ends?
        I'd like to know how much holiday is available to me right now
        Tell me the number of vacation days in my balance
        How many hours of leave are in my bank?
        Look up my unused leave
        Where do I stand on time off?
        How many days have I been off this year?
        How much annual leave have I used up?
        Have I taken any sick days yet?
        Count the vacation days that I have already spent
        What's the total of the leave I've taken since January?
        How much of my holiday allowance is gone?
        Did I use all of my PTO?
        Show the time off I have used and what remains
        I lost track of how many days I took off
        Give me a summary of my days off
        How many vacation days do I currently have?
        How many times was I off sick this year?
        hols left?
        days left
        AL remaining
        how many annual leave days have i got left to book
        Before I book flights I'd like to see how many days I still have
        My manager asked how much leave I have outstanding, can you check?
        I took a week in the summer and can't remember what that leaves me with
        Have I used up my sick days?
        Am I in the negative on vacation?
        What's left of my entitlement?
        Do I still have a day or two to spare for Christmas?
        How many vacation days are available to me?
        How many days have I booked off so far?
        my leave summary
      zh: |
        我还有几天年假？
        查一下我的假期余额
        年假还剩多少
        我的年假用完了吗
        看看我还能休几天
        我现在有多少天假可以用
        病假还剩几天？
        我的事假额度还有吗
        假期余额
        剩余年假查询
        帮我查查还有多少假没休
        我的假够不够休一个星期
        我攒了多少天假了
        今年我已经请了多少天假
        我用掉了几天年假
        我请过几天病假了
        统计一下我今年的休假天数
        我的休假情况
        到现在为止我一共休了多久
        本人可用的带薪假还有多少
        我手上还有假吗
        我想知道自己年假的使用情况
        我還剩幾天特休
        年底前我还有几天假要休
        下周想请假，先看看余额够不够
        还剩几天假啊
        过年想多休几天，我还有多少假能用
        忘了自己休过多少，帮我算算还剩几天
        我的病假用了几天了
        假是不是被我休光了
        我账上还有几天调休
        查一下我今年请假的天数

  payslip:
    tool: get_my_payslip_summary
    arguments: { month: month }
    button: { en: Show my payslip, zh: 查看我的工资单 }
    say: { en: Here is your payslip summary., zh: 这是你的工资单摘要。 }
    suggest:
      icon: wallet
      topic: { en: Pay, zh: 薪资 }
      message:
        en: Show my latest payslip
        zh: 查看我最近的工资单
    examples:
      en: |
        Show my latest payslip
        Can I see my pay slip for January?
        March payslip please
        Show my payslip
        Show me my payslip for April
        Open my payslip for September
        payslip
        my pay stub
        Pull up my last paycheck
        Payslip for Aug 2025
        Open my salary slip from three months ago
        How much was I paid last month?
        What did they pay me in June?
        How much did I earn in July last year?
        What was my take-home pay?
        What's my net pay this month?
        How big was my most recent paycheck?
        How much money landed in my account from payroll?
        What is my gross salary?
        How much do I earn?
        What am I making per month?
        How much does the company pay me?
        Tell me my current salary
        I want to check my earnings
        What are my wages?
        Look up my monthly income
        What does my job bring in annually?
        How much income have I had from this job?
        Remind me what my pay comes to
        How much was deducted from my pay in May?
        How much tax came out of my last salary?
        Give me the breakdown of my pay
        What do I make before deductions?
        my salary
        Last April's payslip
        February's pay
        How much do I get paid?
        wage slip for july
        latest paycheck amount
        net pay
        How much did I clear last month after tax?
        My pay looked low this month, can I see the figures?
        I need last month's gross and net for a rental application
        What came out of my wages in August?
        What went into my bank on the last payday?
        How much pension and tax did I pay last month?
        Can you bring up my most recent pay statement?
        What did I bring home in January?
        How much was my last pay?
      zh: |
        查看我最近的工资单
        看一下我上个月的工资条
        我2025年9月的工资单
        工资条
        十一月的薪资单给我看看
        我这个月发了多少钱
        上个月我到手多少
        我的实发工资是多少
        我一个月挣多少钱
        我的月薪是多少
        查工资
        帮我查一下本人的薪资
        我税前收入有多少
        去年3月我拿了多少工资
        两个月前我的工资是多少
        我八月份被扣了多少钱
        我这个月交了多少个税
        我的工资明细
        公司给我开多少薪水
        我想看看自己的收入
        我的应发和扣款各是多少
        我上個月的薪水是多少
        我一年的收入是多少
        我今年总共赚了多少钱
        四月份发了多少
        6月的税后工资
        上月薪资多少
        这个月到账多少钱
        感觉这次工资少了，给我看看明细
        上个月公司给我打了多少
        我上月五险一金扣了多少
        把我最近一期的薪水调出来
        我七月的税前是多少
        薪資單

  someone-else:
    say:
      en: I can show only your own leave and pay. For anyone else’s, ask your HR partner.
      zh: 我只能查询你本人的假期和薪资。如需了解他人的情况，请联系 HR 伙伴。
    examples:
      en: |
        Show me Maria's payslip
        Open Tom Baker's payslip for March
        Payslip of Wang Fang for last month
        Get the latest pay stub for Ahmed Khan
        What is my manager's salary?
        How much does Kenji earn?
        How much was Sofia paid in June?
        What did my colleague take home last month?
        Tell me her net pay
        What do the others on my team make?
        List everyone's salaries
        salary of employee E20417
        david's pay
        my team lead's payslip
        my supervisor's remaining vacation
        How much leave does Liu Yang have left?
        What's Emma's leave balance?
        Check the vacation balance of Carlos Diaz
        How many days off has Raj taken this year?
        How many sick days has he used?
        Does Olivia have any PTO left?
        Show the remaining leave of my direct reports
        Look up my coworker's holiday balance
        leave balance for Zhou Jie
        Can I see Anna's remaining annual leave?
        I need my teammate Ben's payslip
      zh: |
        查一下王芳的工资
        给我看看李强上个月的工资条
        刘洋的工资单
        张经理一个月挣多少
        我同事的月薪是多少
        我老板拿多少钱
        他上个月到手多少
        小周十月份发了多少工资
        帮我查孙丽的薪资明细
        我们组其他人的工资是多少
        陈静还有几天年假
        查询黄磊的假期余额
        小吴今年请了几天假
        她的病假还剩多少
        我下属的年假还剩几天
        看看同事还有多少假
        帮我看一下杨帆休了多少天假
        周杰的年假用完了吗
        我领导的薪水有多少
        我们总监的假期余额
