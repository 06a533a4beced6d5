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
      A few steps away,","role":"assistant"}],"max_tokens":250,"temperature":0.6,"seed":477160121,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174076,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":297,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174076,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":329,"time_ms":394}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174077,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":361,"time_ms":772}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174077,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":393,"time_ms":1107}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":425,"time_ms":1473}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":446,"cache":297,"processed":446,"time_ms":1748}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" corn"}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" field"}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" harvested"}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" its"}}],"created":1798174078,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stalk"}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lying"}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" row"}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798174079,"id":"chatcmpl-pHWKaFjyYmNOa2KIWaOmQxqp6R7UKnwg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":446,"total_tokens":462,"prompt_tokens_details":{"cached_tokens":297}},"timings":{"cache_n":297,"prompt_n":149,"prompt_ms":1749.43,"prompt_per_token_ms":11.741140939597315,"prompt_per_second":85.1705984234865,"predicted_n":16,"predicted_ms":1375.165,"predicted_per_token_ms":91.67766666666667,"predicted_per_second":10.90778197525388}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174081,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":495,"cache":461,"processed":461,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174082,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":495,"cache":461,"processed":493,"time_ms":733}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174082,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":495,"cache":461,"processed":495,"time_ms":1104}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174082,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798174082,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mailbox"}}],"created":1798174083,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798174083,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" empty"}}],"created":1798174083,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798174083,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798174084,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" previous"}}],"created":1798174084,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798174084,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798174084,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mail"}}],"created":1798174084,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798174084,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798174084,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stack"}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" receipts"}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" package"}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798174085,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" still"}}],"created":1798174086,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798174086,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798174086,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798174086,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174086,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" package"}}],"created":1798174087,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798174087,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798174088,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cut"}}],"created":1798174088,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798174088,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798174088,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174089,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contents"}}],"created":1798174089,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" spilled"}}],"created":1798174090,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798174090,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" onto"}}],"created":1798174091,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174091,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ground"}}],"created":1798174091,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798174092,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798174092,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798174092,"id":"chatcmpl-ObDP14iV77t4KuK99qfFFrXZyx7VH9Wm","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":495,"total_tokens":535,"prompt_tokens_details":{"cached_tokens":461}},"timings":{"cache_n":461,"prompt_n":34,"prompt_ms":1105.911,"prompt_per_token_ms":32.52679411764706,"prompt_per_second":30.74388445363144,"predicted_n":40,"predicted_ms":9744.508,"predicted_per_token_ms":249.8591794871795,"predicted_per_second":4.0022543980670955}}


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
      pack of gum. \"","role":"assistant"}],"max_tokens":150,"temperature":0.6,"seed":253147737,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174092,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":534,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174094,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":566,"time_ms":1602}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174096,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":598,"time_ms":3512}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174096,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":601,"cache":534,"processed":601,"time_ms":3976}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174096,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798174096,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" must"}}],"created":1798174097,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798174097,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eaten"}}],"created":1798174097,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174097,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" last"}}],"created":1798174097,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798174098,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174098,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cookies"}}],"created":1798174098,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\""}}],"created":1798174098,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798174098,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798174098,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798174099,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798174099,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798174099,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bet"}}],"created":1798174099,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" they"}}],"created":1798174100,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798174100,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798174100,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" picnic"}}],"created":1798174100,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798174101,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798174101,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798174101,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798174102,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798174102,"id":"chatcmpl-muVOsm6Fz7J0cgFPlCi6E1G4bm8SyMlj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":601,"total_tokens":625,"prompt_tokens_details":{"cached_tokens":534}},"timings":{"cache_n":534,"prompt_n":67,"prompt_ms":3977.419,"prompt_per_token_ms":59.364462686567165,"prompt_per_second":16.845094771257443,"predicted_n":24,"predicted_ms":5546.358,"predicted_per_token_ms":241.14600000000002,"predicted_per_second":4.14686538445589}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174102,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":654,"cache":614,"processed":614,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174103,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":654,"cache":614,"processed":646,"time_ms":1202}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174104,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":654,"cache":614,"processed":654,"time_ms":1599}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174104,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798174104,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" foot"}}],"created":1798174104,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bridge"}}],"created":1798174104,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" crosses"}}],"created":1798174104,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174105,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" river"}}],"created":1798174105,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798174105,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174105,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" edge"}}],"created":1798174105,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798174105,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" town"}}],"created":1798174106,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798174106,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" It"}}],"created":1798174106,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" looks"}}],"created":1798174106,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" like"}}],"created":1798174106,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798174107,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hasn"}}],"created":1798174107,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798174107,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798174107,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" used"}}],"created":1798174107,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798174107,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" years"}}],"created":1798174108,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798174108,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174108,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wooden"}}],"created":1798174108,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sl"}}],"created":1798174108,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ats"}}],"created":1798174109,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798174109,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" spl"}}],"created":1798174109,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"inter"}}],"created":1798174109,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ed"}}],"created":1798174109,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798174109,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798174110,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" railing"}}],"created":1798174110,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798174110,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" missing"}}],"created":1798174110,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798174111,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798174111,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798174111,"id":"chatcmpl-P1eu7jcFlDIyPXJkBXViVEGrsBVV8JXj","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":38,"prompt_tokens":654,"total_tokens":692,"prompt_tokens_details":{"cached_tokens":614}},"timings":{"cache_n":614,"prompt_n":40,"prompt_ms":1603.467,"prompt_per_token_ms":40.086675,"prompt_per_second":24.945945254875838,"predicted_n":38,"predicted_ms":7047.588,"predicted_per_token_ms":190.47535135135135,"predicted_per_second":5.250023128480269}}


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
      others as though memorizing them. \"","role":"assistant"}],"max_tokens":150,"temperature":0.6,"seed":1223280561,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174111,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":691,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174112,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":723,"time_ms":1390}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174113,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":755,"time_ms":2095}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174114,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":782,"cache":691,"processed":782,"time_ms":2833}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798174114,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798174114,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bridge"}}],"created":1798174114,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\""}}],"created":1798174114,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" she"}}],"created":1798174114,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798174114,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798174115,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798174115,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798174115,"id":"chatcmpl-YMDq40vuxSSXVMKESjgLUeEp61jjfidv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":782,"total_tokens":789,"prompt_tokens_details":{"cached_tokens":691}},"timings":{"cache_n":691,"prompt_n":91,"prompt_ms":2834.916,"prompt_per_token_ms":31.152923076923077,"prompt_per_second":32.0997165348109,"predicted_n":7,"predicted_ms":1016.656,"predicted_per_token_ms":169.44266666666667,"predicted_per_second":5.901701263750964}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
