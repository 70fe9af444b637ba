# Requests, and the call that a model should make for each. `kb-assistant eval calls` runs them.
- request: Show my tickets.
  tool: list_my_tickets
- request: What have I reported to IT this month?
  tool: list_my_tickets
- request: Which of my tickets is IT working on right now?
  tool: list_my_tickets
  arguments: { 'status': 'in_progress' }
- request: List my resolved tickets.
  tool: list_my_tickets
  arguments: { 'status': 'resolved' }
- request: Which of my tickets has nobody started on?
  tool: list_my_tickets
  arguments: { 'status': 'open' }
- request: Show the second page of my tickets.
  tool: list_my_tickets
  arguments: { 'page': 2 }
- request: 我提过哪些工单？
  tool: list_my_tickets
- request: 看看我已关闭的工单
  tool: list_my_tickets
  arguments: { 'status': 'closed' }
- request: What is the status of IT-1003?
  tool: get_ticket
  arguments: { 'ticket_id': 'IT-1003' }
- request: Who is handling ticket IT-1002?
  tool: get_ticket
  arguments: { 'ticket_id': 'IT-1002' }
- request: Read me the latest comment on IT-1004.
  tool: get_ticket
  arguments: { 'ticket_id': 'IT-1004' }
- request: IT-1003 有进展了吗？
  tool: get_ticket
  arguments: { 'ticket_id': 'IT-1003' }
- request: 查一下工单 IT-1001
  tool: get_ticket
  arguments: { 'ticket_id': 'IT-1001' }
- request: 'File a ticket: my second monitor flickers now and then, though I can still work.'
  tool: create_ticket
  arguments: { 'priority': 'P2', 'dry_run': true }
  mentions: { 'title': 'monitor' }
- request: Open a ticket. My laptop will not start, I have held the power button, and I cannot work.
  tool: create_ticket
  arguments: { 'priority': 'P1', 'dry_run': true }
  mentions: { 'title': 'laptop' }
- request: 'Raise a ticket: the Wi-Fi is down on the whole floor and nobody can work.'
  tool: create_ticket
  arguments: { 'priority': 'P0', 'dry_run': true }
  mentions: { 'title': 'Wi-Fi' }
- request: Please put in a ticket asking for a new keyboard. No rush.
  tool: create_ticket
  arguments: { 'priority': 'P2', 'dry_run': true }
  mentions: { 'title': 'keyboard' }
- request: 帮我提个工单：打印机经常卡纸，不影响工作。
  tool: create_ticket
  arguments: { 'priority': 'P2', 'dry_run': true }
  mentions: { 'title': '打印机' }
- request: 提交工单：我的电脑蓝屏，重启也没用，现在没法工作。
  tool: create_ticket
  arguments: { 'priority': 'P1', 'dry_run': true }
  mentions: { 'title': '蓝屏' }
- request: 报修：全公司的邮箱都登录不了，所有人都无法工作。
  tool: create_ticket
  arguments: { 'priority': 'P0', 'dry_run': true }
  mentions: { 'title': '邮箱' }
- request: Add to IT-1003 that it happens on the guest network too.
  tool: comment_on_ticket
  arguments: { 'ticket_id': 'IT-1003', 'dry_run': true }
  mentions: { 'text': 'guest' }
- request: 'Reply on ticket IT-1002: I am at my desk after 3 pm.'
  tool: comment_on_ticket
  arguments: { 'ticket_id': 'IT-1002', 'dry_run': true }
  mentions: { 'text': 'desk' }
- request: 在 IT-1001 上留言：重启之后还是不行。
  tool: comment_on_ticket
  arguments: { 'ticket_id': 'IT-1001', 'dry_run': true }
  mentions: { 'text': '重启' }
- request: Never mind, it works again. Do not file anything.
  tool: null
