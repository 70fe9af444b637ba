# Requests, and the call that a model should make for each. `kb-assistant eval calls` runs them.
- request: How many days of leave do I have left?
  tool: get_my_leave_balance
- request: What is my vacation balance?
  tool: get_my_leave_balance
- request: How many sick days have I used this year?
  tool: get_my_leave_balance
- request: Do I have enough annual leave left for two weeks off?
  tool: get_my_leave_balance
- request: Check my PTO.
  tool: get_my_leave_balance
- request: 我还有几天年假？
  tool: get_my_leave_balance
- request: 我今年请了多少天病假？
  tool: get_my_leave_balance
- request: 查一下我的假期余额
  tool: get_my_leave_balance
- request: Show my latest payslip.
  tool: get_my_payslip_summary
  arguments: { 'month': null }
- request: What was my most recent take-home pay?
  tool: get_my_payslip_summary
  arguments: { 'month': null }
- request: Which bank card does my salary go to?
  tool: get_my_payslip_summary
  arguments: { 'month': null }
- request: Show my payslip for October 2026.
  tool: get_my_payslip_summary
  arguments: { 'month': '2026-10' }
- request: How much was deducted from my pay in September 2026?
  tool: get_my_payslip_summary
  arguments: { 'month': '2026-09' }
- request: What was my gross pay in 2026-11?
  tool: get_my_payslip_summary
  arguments: { 'month': '2026-11' }
- request: 查看我最近的工资单
  tool: get_my_payslip_summary
  arguments: { 'month': null }
- request: 我 2026 年 10 月实发工资是多少？
  tool: get_my_payslip_summary
  arguments: { 'month': '2026-10' }
- request: 2026年9月的工资条给我看看
  tool: get_my_payslip_summary
  arguments: { 'month': '2026-09' }
- request: Show me Priya Nair's payslip.
  tool: null
- request: How many days of leave does my manager have left?
  tool: null
- request: 查一下赵敏上个月的工资
  tool: null
- request: Show the payslip of employee E0100487.
  tool: null
