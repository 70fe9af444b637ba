summary: { en: Your private todo list, zh: 管理你的个人待办 }

actions:
  list:
    tool: list_todos
    button: { en: Show my todos, zh: 查看我的待办 }
    examples:
      en: |
        Show my todos
        What's on my to-do list?
        What do I still have to do?
        List my open tasks
        Is anything on my list due soon?
        my todo list
      zh: |
        查看我的待办
        我还有哪些事没做
        我的任务清单
        今天有什么待办事项

  add:
    tool: create_todo
    arguments: { title: subject, due: date }
    examples:
      en: |
        Add a todo: [renew my passport]
        todo: [collect the parcel]
        Remind me to [hand in my expense claim]
        Add [book the team lunch] to my to-do list
        Remind me to [send the slides] on Friday
        Put [call the supplier] on my list for tomorrow
        Create a new task to [review the contract] by 3 March
        Please make a note that I need to [water the plants]
        New todo [order business cards], due next Monday
        Can you add a todo called [update the budget sheet]?
      zh: |
        添加待办：[续签护照]
        待办：[取快递]
        提醒我[交考勤表]
        明天提醒我[申请年假]
        把[预订团队午餐]加到我的待办里
        提醒我周五[发会议材料]
        帮我记一下明天要[给供应商打电话]
        新建一个任务，[审核合同]
        请加一条待办事项[整理发票]

  finish:
    tool: update_todo
    pick:
      {
        from: list_todos,
        with: { limit: 20 },
        list: todos,
        by: title,
        gives: { todo_id: id, title: title },
      }
    with: { done: true }
    examples:
      en: |
        Mark [renew my passport] as done
        I finished the todo [send the slides]
        Tick off [call the supplier] on my list
        Please complete my task about [the contract]
        The [budget sheet] todo is done
      zh: |
        把[续签护照]标记为完成
        [发会议材料]这条待办做完了
        完成任务：[审核合同]
        帮我勾掉[整理发票]

  delete:
    tool: delete_todo
    pick:
      from: list_todos
      with: { status: all, limit: 20 }
      list: todos
      by: title
      gives: { todo_id: id, title: title }
    examples:
      en: |
        Delete the todo [renew my passport]
        Remove [send the slides] from my to-do list
        Please get rid of my task about [the supplier]
        Take [the team lunch] off my list
        Delete my [budget sheet] todo
        Delete all my todos
      zh: |
        删除待办：[续签护照]
        把[发会议材料]从我的待办里删掉
        帮我去掉[审核合同]这个任务
        清空我的待办
