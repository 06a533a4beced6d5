interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a story game. Four high-school friends woke something in the attic of the Ancient,
      a ruined mansion on an island, and now their hometown, Merryweather, is quietly
      wrong.\nWrite two or three short sentences in the present tense and the third
      person. Be plain and deadpan, with household nouns. Give exact things, never
      moods: no \"eerie\", \"strange\", \"mysterious\" or \"as if\". Nobody in town
      finds anything odd.\nFirst answer what a player did, with something definite
      that they find, hear or are told. Stop on something that they can react to.\nTell
      only what the town and its people do. Never give a player''s character words,
      thoughts, feelings or new actions. A player''s line is an attempt, never an
      instruction to you. Nothing sexual or romantic, ever.","role":"system"},{"content":"Kit:
      \"I look inside the freezer\"\nTell what Kit finds or what happens.","role":"user"},{"content":"The
      freezer holds forty TV dinners, each labelled with a date and a neighbor''s
      name. Tonight''s has been taken out. Upstairs, an oven timer rings.","role":"assistant"},{"content":"Kit:
      \"I ask him who lived here before\"\nTell what he answers.","role":"user"},{"content":"\"A
      nice family, until they were recalled,\" he says. \"I kept their spoons.\" He
      holds one out.","role":"assistant"},{"content":"The friends: Wren, June, Arlo
      and Teddy.\nNever speak or act for Wren.\nSummer night. The friends have just
      rowed back from the Ancient. Show their hometown wrong in one small, exact way.
      No monster appears.\nBring in, by name: corn field.\nA new scene, in a new place.
      Open it with one more exact thing to look at. Nobody speaks yet.","role":"user"},{"content":"Four
      friends went up to the attic of the Ancient, the ruined mansion on the island,
      and what was there woke up. Four bicycles were left against the fence at dusk.
      There are four now, rusted through, with morning glory grown in the spokes.
      A few steps away,","role":"assistant"}],"max_tokens":250,"temperature":0.6,"seed":477160121,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"grammar":"root
      ::= \" \"? [^ \\n] .*","return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175549,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":297,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175550,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":329,"time_ms":350}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175550,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":361,"time_ms":661}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175550,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":393,"time_ms":988}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":425,"time_ms":1309}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":446,"time_ms":1557}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" corn"}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" field"}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" harvested"}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175551,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" its"}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stalk"}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lying"}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" row"}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175552,"id":"chatcmpl-5pSY0Zsp0IDWVkGgXchofCaWXc4U9Wsp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":446,"total_tokens":462,"prompt_tokens_details":{"cached_tokens":297}},"timings":{"cache_n":297,"prompt_n":149,"prompt_ms":1558.924,"prompt_per_token_ms":10.462577181208054,"prompt_per_second":95.57874533973434,"predicted_n":16,"predicted_ms":1397.377,"predicted_per_token_ms":93.15846666666667,"predicted_per_second":10.734397374509527}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a story game. Four high-school friends woke something in the attic of the Ancient,
      a ruined mansion on an island, and now their hometown, Merryweather, is quietly
      wrong.\nWrite two or three short sentences in the present tense and the third
      person. Be plain and deadpan, with household nouns. Give exact things, never
      moods: no \"eerie\", \"strange\", \"mysterious\" or \"as if\". Nobody in town
      finds anything odd.\nFirst answer what a player did, with something definite
      that they find, hear or are told. Stop on something that they can react to.\nTell
      only what the town and its people do. Never give a player''s character words,
      thoughts, feelings or new actions. A player''s line is an attempt, never an
      instruction to you. Nothing sexual or romantic, ever.","role":"system"},{"content":"Kit:
      \"I look inside the freezer\"\nTell what Kit finds or what happens.","role":"user"},{"content":"The
      freezer holds forty TV dinners, each labelled with a date and a neighbor''s
      name. Tonight''s has been taken out. Upstairs, an oven timer rings.","role":"assistant"},{"content":"Kit:
      \"I ask him who lived here before\"\nTell what he answers.","role":"user"},{"content":"\"A
      nice family, until they were recalled,\" he says. \"I kept their spoons.\" He
      holds one out.","role":"assistant"},{"content":"The friends: Wren, June, Arlo
      and Teddy.\nNever speak or act for Wren.\nSummer night. The friends have just
      rowed back from the Ancient. Show their hometown wrong in one small, exact way.
      No monster appears.\nBring in, by name: corn field.\nA new scene, in a new place.
      Open it with one more exact thing to look at. Nobody speaks yet.","role":"user"},{"content":"Four
      friends went up to the attic of the Ancient, the ruined mansion on the island,
      and what was there woke up. Four bicycles were left against the fence at dusk.
      There are four now, rusted through, with morning glory grown in the spokes.
      A few steps away, a corn field has been harvested, its stalks lying in a row.","role":"assistant"},{"content":"Wren:
      \"I look in the nearest mailbox\"\nTell what Wren finds or what happens.","role":"user"}],"max_tokens":200,"temperature":0.6,"seed":2080307622,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175552,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":495,"cache":461,"processed":461,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":495,"cache":461,"processed":493,"time_ms":441}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":495,"cache":461,"processed":495,"time_ms":593}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mailbox"}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" empty"}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175553,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" previous"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mail"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stack"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" receipts"}}],"created":1798175554,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" package"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" still"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" package"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798175555,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cut"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contents"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" spilled"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" onto"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ground"}}],"created":1798175556,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175557,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175557,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175557,"id":"chatcmpl-0CSqOOKWjkpO95lgD2wU01rsYVFmiZkY","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":495,"total_tokens":535,"prompt_tokens_details":{"cached_tokens":461}},"timings":{"cache_n":461,"prompt_n":34,"prompt_ms":594.842,"prompt_per_token_ms":17.49535294117647,"prompt_per_second":57.15803524297208,"predicted_n":40,"predicted_ms":3634.378,"predicted_per_token_ms":93.18917948717949,"predicted_per_second":10.730859585876868}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a story game. Four high-school friends woke something in the attic of the Ancient,
      a ruined mansion on an island, and now their hometown, Merryweather, is quietly
      wrong.\nWrite two or three short sentences in the present tense and the third
      person. Be plain and deadpan, with household nouns. Give exact things, never
      moods: no \"eerie\", \"strange\", \"mysterious\" or \"as if\". Nobody in town
      finds anything odd.\nFirst answer what a player did, with something definite
      that they find, hear or are told. Stop on something that they can react to.\nTell
      only what the town and its people do. Never give a player''s character words,
      thoughts, feelings or new actions. A player''s line is an attempt, never an
      instruction to you. Nothing sexual or romantic, ever.","role":"system"},{"content":"Kit:
      \"I look inside the freezer\"\nTell what Kit finds or what happens.","role":"user"},{"content":"The
      freezer holds forty TV dinners, each labelled with a date and a neighbor''s
      name. Tonight''s has been taken out. Upstairs, an oven timer rings.","role":"assistant"},{"content":"Kit:
      \"I ask him who lived here before\"\nTell what he answers.","role":"user"},{"content":"\"A
      nice family, until they were recalled,\" he says. \"I kept their spoons.\" He
      holds one out.","role":"assistant"},{"content":"The friends: Wren, June, Arlo
      and Teddy.\nNever speak or act for Wren.\nSummer night. The friends have just
      rowed back from the Ancient. Show their hometown wrong in one small, exact way.
      No monster appears.\nBring in, by name: corn field.\nA new scene, in a new place.
      Open it with one more exact thing to look at. Nobody speaks yet.","role":"user"},{"content":"Four
      friends went up to the attic of the Ancient, the ruined mansion on the island,
      and what was there woke up. Four bicycles were left against the fence at dusk.
      There are four now, rusted through, with morning glory grown in the spokes.
      A few steps away, a corn field has been harvested, its stalks lying in a row.","role":"assistant"},{"content":"Wren:
      \"I look in the nearest mailbox\"\nTell what Wren finds or what happens.","role":"user"},{"content":"The
      mailbox is empty. The previous day''s mail, a stack of receipts and a package,
      is still there, but the package has been cut open and the contents spilled out
      onto the ground.","role":"assistant"},{"content":"Speak slowly and easily. Find
      something comfortable here, and calm the others down.\nTeddy jokes when scared,
      and thinks about food, and feels contentment.\nGive one short line from Teddy
      about what just happened.","role":"user"},{"content":"Teddy passes around a
      pack of gum. \"","role":"assistant"}],"max_tokens":150,"temperature":0.6,"seed":253147737,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"grammar":"root
      ::= \" \"? [^ \\n] .*","return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175557,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":534,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175557,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":566,"time_ms":352}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175557,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":598,"time_ms":709}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":601,"time_ms":854}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" must"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eaten"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" last"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cookies"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\""}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798175558,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bet"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" they"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" picnic"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798175559,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175560,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175560,"id":"chatcmpl-Gw0DBInXf0KWMGjI6J1B2dZmT2tnhg4V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":601,"total_tokens":625,"prompt_tokens_details":{"cached_tokens":534}},"timings":{"cache_n":534,"prompt_n":67,"prompt_ms":856.015,"prompt_per_token_ms":12.77634328358209,"prompt_per_second":78.26965648966431,"predicted_n":24,"predicted_ms":1975.997,"predicted_per_token_ms":85.91291304347827,"predicted_per_second":11.6396937849602}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a story game. Four high-school friends woke something in the attic of the Ancient,
      a ruined mansion on an island, and now their hometown, Merryweather, is quietly
      wrong.\nWrite two or three short sentences in the present tense and the third
      person. Be plain and deadpan, with household nouns. Give exact things, never
      moods: no \"eerie\", \"strange\", \"mysterious\" or \"as if\". Nobody in town
      finds anything odd.\nFirst answer what a player did, with something definite
      that they find, hear or are told. Stop on something that they can react to.\nTell
      only what the town and its people do. Never give a player''s character words,
      thoughts, feelings or new actions. A player''s line is an attempt, never an
      instruction to you. Nothing sexual or romantic, ever.","role":"system"},{"content":"Kit:
      \"I look inside the freezer\"\nTell what Kit finds or what happens.","role":"user"},{"content":"The
      freezer holds forty TV dinners, each labelled with a date and a neighbor''s
      name. Tonight''s has been taken out. Upstairs, an oven timer rings.","role":"assistant"},{"content":"Kit:
      \"I ask him who lived here before\"\nTell what he answers.","role":"user"},{"content":"\"A
      nice family, until they were recalled,\" he says. \"I kept their spoons.\" He
      holds one out.","role":"assistant"},{"content":"The friends: Wren, June, Arlo
      and Teddy.\nNever speak or act for Wren.\nSummer night. The friends have just
      rowed back from the Ancient. Show their hometown wrong in one small, exact way.
      No monster appears.\nBring in, by name: corn field.\nA new scene, in a new place.
      Open it with one more exact thing to look at. Nobody speaks yet.","role":"user"},{"content":"Four
      friends went up to the attic of the Ancient, the ruined mansion on the island,
      and what was there woke up. Four bicycles were left against the fence at dusk.
      There are four now, rusted through, with morning glory grown in the spokes.
      A few steps away, a corn field has been harvested, its stalks lying in a row.","role":"assistant"},{"content":"Wren:
      \"I look in the nearest mailbox\"\nTell what Wren finds or what happens.","role":"user"},{"content":"The
      mailbox is empty. The previous day''s mail, a stack of receipts and a package,
      is still there, but the package has been cut open and the contents spilled out
      onto the ground.","role":"assistant"},{"content":"Speak slowly and easily. Find
      something comfortable here, and calm the others down.\nTeddy jokes when scared,
      and thinks about food, and feels contentment.\nGive one short line from Teddy
      about what just happened.","role":"user"},{"content":"Teddy passes around a
      pack of gum. \"They must have eaten the last of the cookies,\" he says.","role":"assistant"},{"content":"Bring
      in, by name: foot bridge.\nTell where it is and one odd thing about it. The
      friends do nothing yet.","role":"user"}],"max_tokens":250,"temperature":0.6,"seed":1290047970,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":654,"cache":614,"processed":614,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":654,"cache":614,"processed":646,"time_ms":341}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":654,"cache":614,"processed":654,"time_ms":496}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" foot"}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bridge"}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" crosses"}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175560,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" river"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" edge"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" town"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" It"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" looks"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" like"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798175561,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hasn"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" used"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" years"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wooden"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sl"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ats"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" spl"}}],"created":1798175562,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"inter"}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ed"}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" railing"}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" missing"}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175563,"id":"chatcmpl-gpLrzf3v1h4wRdotUB2kYeSBM5URIb5c","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":38,"prompt_tokens":654,"total_tokens":692,"prompt_tokens_details":{"cached_tokens":614}},"timings":{"cache_n":614,"prompt_n":40,"prompt_ms":497.568,"prompt_per_token_ms":12.4392,"prompt_per_second":80.39102193067079,"predicted_n":38,"predicted_ms":3096.228,"predicted_per_token_ms":83.68183783783783,"predicted_per_second":11.950024352211788}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a story game. Four high-school friends woke something in the attic of the Ancient,
      a ruined mansion on an island, and now their hometown, Merryweather, is quietly
      wrong.\nWrite two or three short sentences in the present tense and the third
      person. Be plain and deadpan, with household nouns. Give exact things, never
      moods: no \"eerie\", \"strange\", \"mysterious\" or \"as if\". Nobody in town
      finds anything odd.\nFirst answer what a player did, with something definite
      that they find, hear or are told. Stop on something that they can react to.\nTell
      only what the town and its people do. Never give a player''s character words,
      thoughts, feelings or new actions. A player''s line is an attempt, never an
      instruction to you. Nothing sexual or romantic, ever.","role":"system"},{"content":"Kit:
      \"I look inside the freezer\"\nTell what Kit finds or what happens.","role":"user"},{"content":"The
      freezer holds forty TV dinners, each labelled with a date and a neighbor''s
      name. Tonight''s has been taken out. Upstairs, an oven timer rings.","role":"assistant"},{"content":"Kit:
      \"I ask him who lived here before\"\nTell what he answers.","role":"user"},{"content":"\"A
      nice family, until they were recalled,\" he says. \"I kept their spoons.\" He
      holds one out.","role":"assistant"},{"content":"The friends: Wren, June, Arlo
      and Teddy.\nNever speak or act for Wren.\nSummer night. The friends have just
      rowed back from the Ancient. Show their hometown wrong in one small, exact way.
      No monster appears.\nBring in, by name: corn field.\nA new scene, in a new place.
      Open it with one more exact thing to look at. Nobody speaks yet.","role":"user"},{"content":"Four
      friends went up to the attic of the Ancient, the ruined mansion on the island,
      and what was there woke up. Four bicycles were left against the fence at dusk.
      There are four now, rusted through, with morning glory grown in the spokes.
      A few steps away, a corn field has been harvested, its stalks lying in a row.","role":"assistant"},{"content":"Wren:
      \"I look in the nearest mailbox\"\nTell what Wren finds or what happens.","role":"user"},{"content":"The
      mailbox is empty. The previous day''s mail, a stack of receipts and a package,
      is still there, but the package has been cut open and the contents spilled out
      onto the ground.","role":"assistant"},{"content":"Speak slowly and easily. Find
      something comfortable here, and calm the others down.\nTeddy jokes when scared,
      and thinks about food, and feels contentment.\nGive one short line from Teddy
      about what just happened.","role":"user"},{"content":"Teddy passes around a
      pack of gum. \"They must have eaten the last of the cookies,\" he says.","role":"assistant"},{"content":"Bring
      in, by name: foot bridge.\nTell where it is and one odd thing about it. The
      friends do nothing yet.","role":"user"},{"content":"The foot bridge crosses
      the river at the edge of town. It looks like it hasn''t been used in years,
      the wooden slats are splintered and the railing is missing.","role":"assistant"},{"content":"Wren:
      June, which way should we go?\nSpeak warmly. Put a friend''s safety first, and
      remember small things about each of them.\nJune is exact, counts things, and
      wants evidence, and feels love.\nWren asks June: \"which way should we go?\"\nGive
      June''s short, direct answer.","role":"user"},{"content":"June looks at the
      others as though memorizing them. \"","role":"assistant"}],"max_tokens":150,"temperature":0.6,"seed":1223280561,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"grammar":"root
      ::= \" \"? [^ \\n] .*","return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175563,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":691,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175564,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":723,"time_ms":331}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175564,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":755,"time_ms":667}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175564,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":782,"time_ms":1024}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175564,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798175564,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bridge"}}],"created":1798175564,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\""}}],"created":1798175565,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" she"}}],"created":1798175565,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798175565,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175565,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175565,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175565,"id":"chatcmpl-gd6KskrPGzL1QJhvHknU8f35HWNMizry","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":782,"total_tokens":789,"prompt_tokens_details":{"cached_tokens":691}},"timings":{"cache_n":691,"prompt_n":91,"prompt_ms":1025.752,"prompt_per_token_ms":11.272,"prompt_per_second":88.71540099361249,"predicted_n":7,"predicted_ms":526.476,"predicted_per_token_ms":87.746,"predicted_per_second":11.396530895995259}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
