summary: { en: Write a shift handover, zh: 撰写值班交接 }

actions:
  write:
    report:
      template: { en: assets/handover-template.md, zh: assets/handover-template.zh.md }
      rules: scripts/rules.mjs
      steps:
        - read: waiting
          tool: list_my_tickets
          arguments: { status: open }
          keep: "result.tickets | map: 'id'"
        - read: working
          tool: list_my_tickets
          arguments: { status: in_progress }
          keep: "result.tickets | map: 'id'"
        - read: resolved
          tool: list_my_tickets
          arguments: { status: resolved }
          keep: result.tickets
        - ask: incoming
          question:
            en: Who takes over from you?
            zh: 谁来接班？
        - ask: others
          question:
            en: >-
              Your open tickets of the last 30 days: {{ working | concat: waiting | join: ', ' | default: 'none' }}.
              Give the numbers of any others to hand over, or skip.
            zh:
              "你最近 30 天未解决的工单：{{ working | concat: waiting | join: '、' | default: '无' }}。\
              如果还有其他工单要交接，请给出编号，否则请跳过。"
        - read: tickets
          for_each: 'others | ids | concat: working | concat: waiting | uniq'
          tool: get_ticket
          arguments: { ticket_id: '{{ item }}' }
          keep: result.ticket
          else_ask: others
        - read: runbooks
          for_each: &open "tickets | compact | uniq_by: 'id' | reject: 'status', 'resolved' | reject: 'status', 'closed' | sort: 'created_at' | sort: 'priority'"
          tool: search_kb
          arguments: { query: 'runbook: {{ item.title }}', top_k: 1 }
        - ask: next_steps
          for_each: *open
          question:
            en: What is the next step for {{ item.id }}, “{{ item.title }}”?
            zh: '{{ item.id }}“{{ item.title }}”的下一步是什么？'
        - ask: watch
          question:
            en: >-
              What should the next shift watch for? Think of silenced alerts, temporary fixes and
              planned changes.
            zh: 下一班需要留意什么？例如已静默的告警、临时处理措施和计划中的变更。
    examples:
      en: |
        Write the handover note for my on-call shift
        My shift is ending, help me hand over
        Prepare a handoff for the next person on call
        Summarise my shift for whoever takes over
        I'm going off call, draft the notes
        Start the on-call handover
        shift handover
        Tonight I am handing over to Sam, so sum up my shift
        I'm handing the pager over, write up what is still open
      zh: |
        写一份值班交接记录
        我的值班要结束了，帮我交接
        给下一位值班同事整理交接说明
        起草交班记录
        该交班了
        我下班了，要做交接
        准备交班，把没处理完的事整理出来
        总结一下本次值班，准备交班
