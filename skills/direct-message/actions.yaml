summary: { en: Send a colleague a message, zh: 给同事发消息 }

actions:
  send:
    tool: send_dm
    arguments: { recipient: name, text: text }
    examples:
      en: |
        Send a message to [maria](name) saying [the meeting has moved to three]
        Message [tom](name): [I will be ten minutes late]
        DM [kenji](name) that [the build is green again]
        Tell [sofia](name) that [lunch is here]
        Tell [ben](name) that [I need 5 more minutes]
        Tell [li.na](name) [I have approved it]
        Please let [ahmed](name) know [the report is ready]
        Can you send [emma](name) a direct message: [are you free at four?]
        Ping [raj](name) and say [I have left the keys at reception]
        Write to [olivia](name), [thanks for your help today]
        I want to send a DM to a colleague
      zh: |
        给 [maria](name) 发消息说[会议改到三点了]
        私信 [tom](name)：[我晚到十分钟]
        告诉[王芳](name)，[午饭到了]
        帮我发一条消息给 [kenji](name)，内容是[报告已经写好了]
        请通知[李强](name)：[钥匙放在前台了]
        跟[小周](name)说一下[明天的评审取消]
        跟 [tom](name) 说[我今天不来公司]
        我想给同事发条私信
