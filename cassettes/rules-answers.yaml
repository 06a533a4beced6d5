interactions:
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"content\":\"You
      answer questions about a card game's rules, using only the numbered passages.
      Give the number of the passage that answers the question, or \\\"none\\\" if
      the passages don't cover what is asked. Then give the rule that answers it,
      in the passage's own words, in one sentence or two. Never invent a rule or a
      number.\",\"role\":\"system\"},{\"content\":\"1. Bidding: Each player bids once,
      clockwise.\\n2. Trumps: You must follow suit if you can. Otherwise you may play
      a trump.\\nQuestion: They led clubs and I have one. Can I trump it anyway?\",\"role\":\"user\"},{\"content\":\"passage:
      2\\nanswer: You must follow suit if you can.\",\"role\":\"assistant\"},{\"content\":\"1.
      Movement: A walker moves 3 spaces a turn, and a rider 5.\\nQuestion: How many
      spaces does a boat move?\",\"role\":\"user\"},{\"content\":\"passage: none\\nanswer:
      The rules don't say.\",\"role\":\"assistant\"},{\"content\":\"1. Scoring: A
      pair scores 2 and a run scores 3. The first to 61 wins.\\n2. The deal: Each
      player gets six cards.\\nQuestion: what do i get for two of a kind\",\"role\":\"user\"},{\"content\":\"passage:
      1\\nanswer: A pair scores 2 points.\",\"role\":\"assistant\"},{\"content\":\"1.
      Healing: Brawn recovers at one rank a day, and Health at one rank a week. These
      are rough guides that the Narrator may lengthen or shorten to fit the injury.
      Some harm is permanent: a lost limb or a severed spine won't mend. Cards can't
      be spent to heal.\\nQuestion: how fast does Health heal?\",\"role\":\"user\"}],\"max_tokens\":191,\"temperature\":0.0,\"grammar\":\"root
      ::= \\\"passage: \\\" (\\\"1\\\" | \\\"none\\\") \\\"\\\\n\\\" \\\"answer: \\\"
      word (\\\" \\\" word){0,55}\\nword ::= [^ \\\\t\\\\r\\\\n<|]{1,24}\\nplain ::=
      [0-9A-Za-z\xC0-\u024F'\u2019-]{1,20}\\nrole ::= (\\\" \\\" plain){1,5}\\nproper
      ::= [A-Z\xC0-\xDE] plain\\nname ::= ([A-Z] [a-z]{1,3} \\\". \\\")? proper (\\\"
      \\\" proper){0,2}\",\"return_progress\":true,\"stream_options\":{\"include_usage\":true},\"id_slot\":3}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680376,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":368,"cache":287,"processed":287,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680377,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":368,"cache":287,"processed":319,"time_ms":777}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680378,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":368,"cache":287,"processed":351,"time_ms":1462}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680378,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":368,"cache":287,"processed":368,"time_ms":1868}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680378,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"pass"}}],"created":1798680378,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"age"}}],"created":1798680378,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"answer"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Health"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rec"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"overs"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rank"}}],"created":1798680379,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798680380,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798680380,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798680380,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680380,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680380,"id":"chatcmpl-5fM5K9heheqspoR5naPbNZeMj4RxY2cJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":368,"total_tokens":386,"prompt_tokens_details":{"cached_tokens":287}},"timings":{"cache_n":287,"prompt_n":81,"prompt_ms":1868.6,"prompt_per_token_ms":23.069135802469134,"prompt_per_second":43.347961040351066,"predicted_n":18,"predicted_ms":1462.838,"predicted_per_token_ms":86.04929411764705,"predicted_per_second":11.621245824896537}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"content\":\"You
      answer questions about a card game's rules, using only the numbered passages.
      Give the number of the passage that answers the question, or \\\"none\\\" if
      the passages don't cover what is asked. Then give the rule that answers it,
      in the passage's own words, in one sentence or two. Never invent a rule or a
      number.\",\"role\":\"system\"},{\"content\":\"1. Bidding: Each player bids once,
      clockwise.\\n2. Trumps: You must follow suit if you can. Otherwise you may play
      a trump.\\nQuestion: They led clubs and I have one. Can I trump it anyway?\",\"role\":\"user\"},{\"content\":\"passage:
      2\\nanswer: You must follow suit if you can.\",\"role\":\"assistant\"},{\"content\":\"1.
      Movement: A walker moves 3 spaces a turn, and a rider 5.\\nQuestion: How many
      spaces does a boat move?\",\"role\":\"user\"},{\"content\":\"passage: none\\nanswer:
      The rules don't say.\",\"role\":\"assistant\"},{\"content\":\"1. Scoring: A
      pair scores 2 and a run scores 3. The first to 61 wins.\\n2. The deal: Each
      player gets six cards.\\nQuestion: what do i get for two of a kind\",\"role\":\"user\"},{\"content\":\"passage:
      1\\nanswer: A pair scores 2 points.\",\"role\":\"assistant\"},{\"content\":\"1.
      Armor: Each point of armor cancels one point of damage from a hit, before cards,
      Brawn or Health come into it. Armor wears out: every hit that it soaks lowers
      its rating by one, however big the hit, and at zero it is useless. So armor
      of 3 turns a 5-point hit into 2, and is then armor of 2.\\n2. Armor table: Rating
      (points of protection) and weight for each kind of armor. Class IV Kevlar armor
      system: rating 6, 8 kg. Class IIIa Kevlar vest: rating 5, 4 kg. Class II Kevlar
      vest: rating 3, 2 kg. Full plate: rating 8, 34 kg.\\n3. Between adventures:
      Thirty days pass before the next adventure. Characters heal for that long, and
      their armor is mended.\\nQuestion: does armor rust in the rain?\",\"role\":\"user\"}],\"max_tokens\":191,\"temperature\":0.0,\"grammar\":\"root
      ::= \\\"passage: \\\" (\\\"1\\\" | \\\"2\\\" | \\\"3\\\" | \\\"none\\\") \\\"\\\\n\\\"
      \\\"answer: \\\" word (\\\" \\\" word){0,55}\\nword ::= [^ \\\\t\\\\r\\\\n<|]{1,24}\\nplain
      ::= [0-9A-Za-z\xC0-\u024F'\u2019-]{1,20}\\nrole ::= (\\\" \\\" plain){1,5}\\nproper
      ::= [A-Z\xC0-\xDE] plain\\nname ::= ([A-Z] [a-z]{1,3} \\\". \\\")? proper (\\\"
      \\\" proper){0,2}\",\"return_progress\":true,\"stream_options\":{\"include_usage\":true},\"id_slot\":3}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680380,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":289,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680381,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":321,"time_ms":675}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680381,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":353,"time_ms":1348}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680382,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":385,"time_ms":2030}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680383,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":417,"time_ms":2738}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680383,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":449,"time_ms":3468}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680384,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":481,"time_ms":4223}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680384,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":488,"cache":289,"processed":488,"time_ms":4511}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680384,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"pass"}}],"created":1798680384,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"age"}}],"created":1798680384,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"answer"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Class"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" IV"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" K"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ev"}}],"created":1798680385,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"lar"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" armor"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" system"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" does"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rust"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rating"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"6"}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680386,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798680387,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798680387,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kg"}}],"created":1798680387,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798680387,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680387,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680387,"id":"chatcmpl-FukMQoH2j1Xcn4dO4UzWEpgwFepsvS6E","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":488,"total_tokens":516,"prompt_tokens_details":{"cached_tokens":289}},"timings":{"cache_n":289,"prompt_n":199,"prompt_ms":4511.941,"prompt_per_token_ms":22.673070351758792,"prompt_per_second":44.10518665913406,"predicted_n":28,"predicted_ms":2507.39,"predicted_per_token_ms":92.8662962962963,"predicted_per_second":10.768169291574107}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
