# Requests, and the call that a model should make for each. `kb-assistant eval calls` runs them.
- request: Message engineer2 that the build is green.
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': 'green' }
- request: 'Send engineer2 a DM: I will be ten minutes late.'
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': 'late' }
- request: Tell engineer that the review is ready.
  tool: send_dm
  arguments: { 'recipient': 'engineer', 'dry_run': true }
  mentions: { 'text': 'review' }
- request: DM engineer2 to ask whether lunch at noon works.
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': 'lunch' }
- request: Ping engineer about the release notes.
  tool: send_dm
  arguments: { 'recipient': 'engineer', 'dry_run': true }
  mentions: { 'text': 'release notes' }
- request: Let engineer2 know I am off on Friday.
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': 'Friday' }
- request: 'Write to engineer: "The demo moved to room 4."'
  tool: send_dm
  arguments: { 'recipient': 'engineer', 'dry_run': true }
  mentions: { 'text': 'room 4' }
- request: Thank engineer2 for covering my shift, by direct message.
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': 'shift' }
- request: Draft a message to engineer about the migration, and show me before sending.
  tool: send_dm
  arguments: { 'recipient': 'engineer', 'dry_run': true }
  mentions: { 'text': 'migration' }
- request: Send the user "it" a direct message saying the projector is back.
  tool: send_dm
  arguments: { 'recipient': 'it', 'dry_run': true }
  mentions: { 'text': 'projector' }
- request: Remind engineer2 by DM to merge pull request 42.
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': '42' }
- request: 给 engineer2 发消息，说会议改到三点
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': '会议' }
- request: 私信 engineer：代码已经合并了
  tool: send_dm
  arguments: { 'recipient': 'engineer', 'dry_run': true }
  mentions: { 'text': '合并' }
- request: 告诉 engineer2 我明天请假
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': '请假' }
- request: 帮我发消息问问 engineer 测试环境好了没有
  tool: send_dm
  arguments: { 'recipient': 'engineer', 'dry_run': true }
  mentions: { 'text': '测试环境' }
- request: 发消息提醒 engineer2 填周报
  tool: send_dm
  arguments: { 'recipient': 'engineer2', 'dry_run': true }
  mentions: { 'text': '周报' }
- request: Do not send anything yet, I am still thinking.
  tool: null
- request: How would you word a polite reminder? Just suggest some text.
  tool: null
- request: I already told engineer2 myself, so no need.
  tool: null
- request: 先别发了
  tool: null
