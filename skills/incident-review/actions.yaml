summary: { en: Write a blameless postmortem, zh: 撰写无责复盘 }

actions:
  write:
    report:
      template: { en: assets/report-template.md, zh: assets/report-template.zh.md }
      rules: scripts/rules.mjs
      steps:
        - ask: ticket_id
          take: id
          question:
            en: Which ticket records the incident? Give its number.
            zh: 这次故障记录在哪张工单里？请给出编号。
        - read: tickets
          for_each: ticket_id | lines
          tool: get_ticket
          arguments: { ticket_id: '{{ item }}' }
          keep: result.ticket
          else_ask: ticket_id
        - ask: severity
          choices: [P0, P1, P2, P3]
          question:
            en: >-
              {% if tickets[0] %}I have read {{ tickets[0].id }}, “{{ tickets[0].title }}”. {% endif %}How
              severe was it at its worst? P0: a core service was down for most users, or data was lost or
              exposed. P1: degraded, with no workaround. P2: a lesser service, or a workaround. P3: a near miss.
            zh:
              "{% if tickets[0] %}我已读取 {{ tickets[0].id }}“{{ tickets[0].title }}”。{% endif %}\
              最严重时属于哪一级？P0：核心服务对多数用户不可用，或数据丢失、泄露；P1：服务降级且无法绕过；\
              P2：次要服务受影响，或可以绕过；P3：未造成影响的险情。"
        - ask: summary
          question:
            en: In three sentences, what happened, why, and what ended it?
            zh: 请用三句话说明：发生了什么、原因是什么、如何恢复的？
        - ask: impact
          question:
            en: Who was affected, how many and for how long? Was any data lost?
            zh: 影响了哪些人、多少人、持续多久？是否有数据丢失？
        - ask: events
          question:
            en: >-
              The timeline has the ticket's events. Is any missing, such as the change that started
              it? Give each on a line, with its date and time, or skip.
            zh: 时间线已包含工单里的事件。是否还有遗漏，例如引发故障的变更？请每行写一条并注明日期和时间，或者跳过。
        - ask: whys
          question:
            en: >-
              Why did it happen? Give one reason to a line (Shift+Enter starts a new one), each
              explaining the one before, until you reach a cause in the system. Five for P0 and P1, otherwise three.
            zh: 为什么会发生？请每行写一个原因（Shift+Enter 换行），逐层追问，直到系统层面的原因。P0、P1 写五层，其他写三层。
        - ask: went_well
          question:
            en: What limited the harm, and is worth keeping?
            zh: 哪些做法减轻了影响，值得保持？
        - ask: actions
          question:
            en: >-
              What will change? Give one action to a line, then its owner and date, such as: Alert
              when the disk is 80% full, Maria Lopez, 15 March
            zh: 有哪些改进措施？请每行写一条，后面写负责人和日期，例如：磁盘用量达到 80% 时告警，王芳，3月15日
    examples:
      en: |
        Write a postmortem for yesterday's outage
        Start an incident review of IT-2041
        Help me write up the incident report
        Draft a post-mortem for ticket 1187
        We need a root cause analysis of the database failure
        Let's do the five whys on last week's incident
        Prepare a blameless review of the outage
        postmortem
        I have to write a postmortem about the login failure
        Let's do the post-incident review
        Check that my incident review is blameless
      zh: |
        帮我写一份故障复盘
        给 IT-2041 做个复盘
        起草昨天宕机的事故报告
        做一下这次故障的根因分析
        我要写故障报告
        开始事故复盘
