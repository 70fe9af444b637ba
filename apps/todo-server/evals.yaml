# Requests, and the call that a model should make for each. `kb-assistant eval calls` runs them.
- request: What is on my todo list?
  tool: list_todos
- request: Show the todos I have finished.
  tool: list_todos
  arguments: { 'status': 'done' }
- request: List all my todos, done or not.
  tool: list_todos
  arguments: { 'status': 'all' }
- request: Show my next 10 todos.
  tool: list_todos
  arguments: { 'limit': 10 }
- request: 我有哪些待办？
  tool: list_todos
- request: 看看我已完成的待办
  tool: list_todos
  arguments: { 'status': 'done' }
- request: 'Add a todo: renew my passport.'
  tool: create_todo
  mentions: { 'title': 'passport' }
- request: Put "send the budget" on my list, due 1 March 2030.
  tool: create_todo
  arguments: { 'due': '2030-03-01' }
  mentions: { 'title': 'budget' }
- request: Add a high-priority todo to call the auditor.
  tool: create_todo
  arguments: { 'priority': 'high' }
  mentions: { 'title': 'auditor' }
- request: 'New todo, low priority: tidy the wiki.'
  tool: create_todo
  arguments: { 'priority': 'low' }
  mentions: { 'title': 'wiki' }
- request: 加一条待办：准备周会材料
  tool: create_todo
  mentions: { 'title': '周会' }
- request: 记个待办，2030 年 1 月 15 日前提交报销
  tool: create_todo
  arguments: { 'due': '2030-01-15' }
  mentions: { 'title': '报销' }
- request: Mark todo t3fa21c as done.
  tool: update_todo
  arguments: { 'todo_id': 't3fa21c', 'done': true }
- request: Reopen todo t70b4e2, it is not finished after all.
  tool: update_todo
  arguments: { 'todo_id': 't70b4e2', 'done': false }
- request: Move todo t2c9d10 to 30 June 2030.
  tool: update_todo
  arguments: { 'todo_id': 't2c9d10', 'due': '2030-06-30' }
- request: Remove the due date from todo t5e77a0.
  tool: update_todo
  arguments: { 'todo_id': 't5e77a0', 'due': 'none' }
- request: Rename todo t41d0f3 to "Book flights".
  tool: update_todo
  arguments: { 'todo_id': 't41d0f3' }
  mentions: { 'title': 'Book flights' }
- request: 把待办 t6a08bc 改成高优先级
  tool: update_todo
  arguments: { 'todo_id': 't6a08bc', 'priority': 'high' }
- request: Delete todo t8f3c55, "Water the plants".
  tool: delete_todo
  arguments: { 'todo_id': 't8f3c55', 'title': 'Water the plants' }
- request: 删除待办 t9d12e7“订会议室”
  tool: delete_todo
  arguments: { 'todo_id': 't9d12e7', 'title': '订会议室' }
- request: That is everything, thank you.
  tool: null
