# Questions by topic, for bench/grouping.ts. One page would answer all the questions of a topic, and
# none of another's. The topics of a family are neighbours, and are often asked in the same words.
# A language model wrote both sets. `held-out` chose no threshold.
tuning:
  - - [
        'How many days of sabbatical leave do I get?',
        'Can I take a sabbatical?',
        'sabbatical policy',
        '学术休假有多少天？',
        '可以申请学术休假吗',
      ]
    - [
        'How many days of bereavement leave do I get?',
        'Can I take time off for a funeral?',
        'bereavement policy',
        '丧假有多少天？',
        '家人去世可以请假吗',
      ]
    - [
        'How many days of marriage leave do I get?',
        'Can I take time off for my wedding?',
        'marriage leave policy',
        '婚假有多少天？',
        '结婚可以请几天假',
      ]
    - [
        'How many days of study leave do I get?',
        'Can I take time off for an exam?',
        'study leave policy',
        '考试假有多少天？',
        '考试可以请假吗',
      ]
  - - [
        'Does the company pay a housing allowance?',
        'Is there help with rent?',
        'housing subsidy amount',
        '公司有住房补贴吗？',
        '租房补贴怎么申请',
      ]
    - [
        'Does the company pay a commuting allowance?',
        'Is there help with train fares to work?',
        'transport subsidy amount',
        '公司有交通补贴吗？',
        '通勤补贴怎么申请',
      ]
    - [
        'Does the company pay a phone allowance?',
        'Can I claim my mobile bill?',
        'mobile phone subsidy amount',
        '公司有通讯补贴吗？',
        '话费补贴怎么申请',
      ]
    - [
        'Does the company pay a childcare allowance?',
        'Is there help with nursery fees?',
        'childcare subsidy amount',
        '公司有育儿补贴吗？',
        '托儿费补贴怎么申请',
      ]
  - - [
        'Does our insurance cover dental treatment?',
        'Can I claim for the dentist?',
        'dental plan',
        '保险包含牙科吗？',
        '看牙可以报销吗',
      ]
    - [
        'Does our insurance cover glasses?',
        'Can I claim for an eye test?',
        'vision plan',
        '保险包含配眼镜吗？',
        '验光配镜可以报销吗',
      ]
    - [
        'Does our insurance cover therapy?',
        'Can I claim for a counsellor?',
        'mental health support',
        '保险包含心理咨询吗？',
        '心理咨询可以报销吗',
      ]
  - - [
        'Where can I park my car at the office?',
        'How do I get a parking space?',
        'car parking',
        '公司哪里可以停车？',
        '怎么申请停车位',
      ]
    - [
        'Where can I take a shower at the office?',
        'Are there showers in the building?',
        'office showers',
        '公司哪里可以洗澡？',
        '办公楼有淋浴间吗',
      ]
    - [
        'Where can I pray at the office?',
        'Is there a prayer room in the building?',
        'prayer room',
        '公司哪里可以祈祷？',
        '办公楼有祈祷室吗',
      ]
  - - [
        'When do my stock options vest?',
        'What is the vesting schedule?',
        'option vesting',
        '期权什么时候归属？',
        '股票期权的归属时间',
      ]
    - [
        'When is my annual bonus paid?',
        'What is the bonus payment date?',
        'bonus payout',
        '年终奖什么时候发？',
        '年终奖的发放时间',
      ]
    - [
        'When is the referral bonus paid?',
        'What do I get for referring a friend?',
        'employee referral reward',
        '内推奖金什么时候发？',
        '推荐朋友入职有奖励吗',
      ]
  - - [
        'How do I request a second monitor?',
        'Can I get another screen?',
        'extra monitor',
        '怎么申请第二台显示器？',
        '可以多领一个显示器吗',
      ]
    - [
        'How do I request a standing desk?',
        'Can I get a desk that goes up and down?',
        'standing desk',
        '怎么申请升降桌？',
        '可以换站立式办公桌吗',
      ]
    - [
        'How do I request business cards?',
        'Can I get name cards printed?',
        'business cards',
        '怎么申请名片？',
        '可以印名片吗',
      ]
  - - [
        'How long is the probation period?',
        'When does my probation end?',
        'probation length',
        '试用期多长？',
        '试用期什么时候结束',
      ]
    - [
        'How long is the notice period?',
        'How much notice must I give to resign?',
        'resignation notice',
        '离职通知期多长？',
        '辞职要提前多久说',
      ]
held-out:
  - - [
        'Am I paid during jury duty?',
        'What happens if I am called to serve on a jury?',
        'jury service leave',
        '当陪审员期间有工资吗？',
        '陪审假怎么请',
      ]
    - [
        'Am I paid during military service?',
        'What happens if I am called up as a reservist?',
        'reservist leave',
        '服兵役期间有工资吗？',
        '预备役训练怎么请假',
      ]
    - [
        'Am I paid during adoption leave?',
        'What happens if I adopt a child?',
        'leave for adoptive parents',
        '收养假期间有工资吗？',
        '领养孩子怎么请假',
      ]
    - [
        'Am I paid for volunteering days?',
        'Can I volunteer for a charity in work time?',
        'volunteer leave',
        '做志愿者期间有工资吗？',
        '公益假怎么请',
      ]
  - - [
        'Will the company reimburse my gym membership?',
        'Do we have a fitness benefit?',
        'gym discount',
        '健身卡能报销吗？',
        '有没有健身福利',
      ]
    - [
        'Will the company reimburse my tuition?',
        'Do we have funding for a degree?',
        'tuition assistance',
        '学费能报销吗？',
        '读在职研究生有没有资助',
      ]
    - [
        'Will the company reimburse my moving costs?',
        'Do we have a relocation package?',
        'relocation support',
        '搬家费能报销吗？',
        '异地调动有没有安家费',
      ]
    - [
        'Will the company reimburse my home internet?',
        'Do we get money for broadband?',
        'internet stipend',
        '家里的宽带费能报销吗？',
        '有没有网费补助',
      ]
  - - [
        'Who do I ask for an employment certificate?',
        'I need a letter proving that I work here',
        'proof of employment',
        '在职证明找谁开？',
        '如何开具在职证明',
      ]
    - [
        'Who do I ask for a work visa renewal?',
        'My work permit is about to expire',
        'visa sponsorship',
        '工作签证续签找谁办？',
        '如何办理工作许可延期',
      ]
    - [
        'Who do I ask for a new access badge?',
        'I lost my door card',
        'badge replacement',
        '门禁卡丢了找谁补？',
        '如何补办工牌',
      ]
  - - [
        'Is it allowed to have a second job?',
        'Can I freelance at weekends?',
        'side job rules',
        '允许做兼职吗？',
        '下班后能搞副业吗',
      ]
    - [
        'Is it allowed to date a colleague?',
        'Must I report a relationship with a coworker?',
        'office romance rules',
        '允许和同事谈恋爱吗？',
        '办公室恋情要报备吗',
      ]
    - [
        'Is it allowed to bring a pet?',
        'Can my cat come to the office?',
        'pets at work',
        '允许带宠物吗？',
        '能带猫来上班吗',
      ]
  - - [
        'What is the retirement age?',
        'At what age do people retire here?',
        'retirement age',
        '退休年龄是多少？',
        '多大岁数可以退休',
      ]
    - [
        'What is the pension contribution?',
        'How much does the company put into my pension?',
        'pension matching',
        '养老金缴纳比例是多少？',
        '公司交多少养老保险',
      ]
    - [
        'What is the housing fund contribution?',
        'How much goes into my housing provident fund?',
        'housing fund rate',
        '公积金缴纳比例是多少？',
        '公司交多少住房公积金',
      ]
  - - [
        'What time does the shuttle bus leave?',
        'Is there a company bus?',
        'shuttle timetable',
        '班车几点发车？',
        '公司有班车吗',
      ]
    - [
        'What time does the canteen open?',
        'Is there a staff cafeteria?',
        'canteen hours',
        '食堂几点开门？',
        '公司有食堂吗',
      ]
