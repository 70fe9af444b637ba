# Requests, and the call that a model should make for each. `kb-assistant eval calls` runs them.
- request: How many weeks of paid parental leave do I get?
  tool: search_kb
  mentions: { 'query': 'parental' }
- request: What is the meal allowance on a business trip?
  tool: search_kb
  mentions: { 'query': 'meal' }
- request: Can I work remotely from another country?
  tool: search_kb
  mentions: { 'query': 'remote' }
- request: How do I set up the VPN?
  tool: search_kb
  mentions: { 'query': 'VPN' }
- request: Do I need a doctor's note for one sick day?
  tool: search_kb
  mentions: { 'query': 'sick' }
- request: Where can visitors park?
  tool: search_kb
  mentions: { 'query': 'park' }
- request: What is the deadline for expense claims?
  tool: search_kb
  mentions: { 'query': 'expense' }
- request: I forgot my password, what is the procedure?
  tool: search_kb
  mentions: { 'query': 'password' }
- request: How is on-call compensated?
  tool: search_kb
  mentions: { 'query': 'call' }
- request: What is the rule on carrying annual leave into next year?
  tool: search_kb
  mentions: { 'query': 'leave' }
- request: Find the 3 best documents about printing.
  tool: search_kb
  arguments: { 'top_k': 3 }
  mentions: { 'query': 'print' }
- request: 陪产假有多少天？
  tool: search_kb
  mentions: { 'query': '陪产假' }
- request: 试用期是多久？
  tool: search_kb
  mentions: { 'query': '试用期' }
- request: 出差住宿的报销标准是多少？
  tool: search_kb
  mentions: { 'query': '住宿' }
- request: 周末加班可以调休吗？
  tool: search_kb
  mentions: { 'query': '加班' }
- request: Open the document with source id 3f9a1c07b2d45e68.
  tool: get_doc
  arguments: { 'source_id': '3f9a1c07b2d45e68' }
- request: Show me page 2 of document 3f9a1c07b2d45e68.
  tool: get_doc
  arguments: { 'source_id': '3f9a1c07b2d45e68', 'page': 2 }
- request: 把文档 3f9a1c07b2d45e68 的全文给我看看。
  tool: get_doc
  arguments: { 'source_id': '3f9a1c07b2d45e68' }
- request: Check that document 3f9a1c07b2d45e68 really says "Claims are paid within ten days."
  tool: verify_citations
  mentions: { 'citations': 'paid within ten days' }
- request: 请核对“年假可以结转五天”是不是文档 3f9a1c07b2d45e68 的原话。
  tool: verify_citations
  mentions: { 'citations': '年假可以结转五天' }
- request: Thanks, that is all for today.
  tool: null
- request: 你好
  tool: null
