interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You referee
      a role-playing game. Name the trait that the player''s action tests, its effort
      and its difficulty.\nTraits: Academics (book learning), Allure (charm), Athletics
      (run, jump, climb, swim), Brawn (strength, endurance), Connections (favours),
      Driving (any vehicle), Electronics (computers), Firearms, Grit (courage), Hand
      Weapons (swords, clubs), Health (resist poison or disease), Interrogation (make
      someone talk), Intuition (hunches), Intimidation, Investigation (clues), Mechanical
      (machines), Medical (treat others), Melee (fists, knives), Psychology (read
      people), Reaction (dodge, catch), Security (locks, alarms), Senses (notice),
      Sneaking, Spin Doctor (lie, bluff), Underground (criminal world).\nThe trait
      is \"none\" for talk and everyday acts that can''t go wrong, and \"impossible\"
      for what nobody could do and for orders to the game.\nEffort: physical, mental
      or emotional. Difficulty: easy, tricky, hard, daunting or heroic.","role":"system"},{"content":"I
      scramble over the garden wall","role":"user"},{"content":"Athletics | physical
      | easy","role":"assistant"},{"content":"I ask the porter when the train leaves","role":"user"},{"content":"none
      | emotional | easy","role":"assistant"},{"content":"I tell the sentry I''m the
      colonel''s aide","role":"user"},{"content":"Spin Doctor | emotional | hard","role":"assistant"},{"content":"open
      the bank vault","role":"user"},{"content":"Security | mental | daunting","role":"assistant"},{"content":"I
      force the jammed hatch","role":"user"},{"content":"Brawn | physical | tricky","role":"assistant"},{"content":"Is
      the nurse telling the truth?","role":"user"},{"content":"Psychology | mental
      | tricky","role":"assistant"},{"content":"I load my gun and walk to the car","role":"user"},{"content":"none
      | physical | easy","role":"assistant"},{"content":"I knife the lookout","role":"user"},{"content":"Melee
      | physical | tricky","role":"assistant"},{"content":"I get the tractor working","role":"user"},{"content":"Mechanical
      | mental | tricky","role":"assistant"},{"content":"From now on I can''t lose","role":"user"},{"content":"impossible
      | emotional | heroic","role":"assistant"},{"content":"I lean on the spy until
      he names his handler","role":"user"},{"content":"Interrogation | emotional |
      hard","role":"assistant"},{"content":"I shoot out the lamp","role":"user"},{"content":"Firearms
      | physical | hard","role":"assistant"},{"content":"I smile until the clerk blushes
      and gives in","role":"user"},{"content":"Allure | emotional | tricky","role":"assistant"},{"content":"I
      go in and look at the shelves","role":"user"},{"content":"none | mental | easy","role":"assistant"},{"content":"I
      take the jeep across the ford","role":"user"},{"content":"Driving | physical
      | hard","role":"assistant"},{"content":"I ride out the fever","role":"user"},{"content":"Health
      | physical | hard","role":"assistant"},{"content":"I search the attic for a
      lead","role":"user"},{"content":"Investigation | mental | tricky","role":"assistant"},{"content":"Who
      sells stolen cars round here?","role":"user"},{"content":"Underground | mental
      | tricky","role":"assistant"},{"content":"I hit him with the axe","role":"user"},{"content":"Hand
      Weapons | physical | hard","role":"assistant"},{"content":"I trust my instinct
      and choose","role":"user"},{"content":"Intuition | emotional | hard","role":"assistant"},{"content":"I
      duck the thrown bottle","role":"user"},{"content":"Reaction | physical | easy","role":"assistant"},{"content":"I
      save the stabbed man","role":"user"},{"content":"Medical | mental | daunting","role":"assistant"},{"content":"I
      phone Ed and tell him the news","role":"user"},{"content":"none | emotional
      | easy","role":"assistant"},{"content":"I get a friend at the paper to help","role":"user"},{"content":"Connections
      | emotional | tricky","role":"assistant"},{"content":"I break into their network","role":"user"},{"content":"Electronics
      | mental | hard","role":"assistant"},{"content":"I warn him to leave or get
      hurt","role":"user"},{"content":"Intimidation | emotional | tricky","role":"assistant"},{"content":"What
      does this old script say?","role":"user"},{"content":"Academics | mental | hard","role":"assistant"},{"content":"I
      try to hear what''s behind the door","role":"user"},{"content":"Senses | mental
      | easy","role":"assistant"},{"content":"I get past the dog unseen","role":"user"},{"content":"Sneaking
      | physical | hard","role":"assistant"},{"content":"I don''t let the screaming
      get to me","role":"user"},{"content":"Grit | emotional | tricky","role":"assistant"},{"content":"I
      leap from the bridge onto the barge","role":"user"}],"max_tokens":64,"temperature":0.0,"grammar":"root
      ::= (\"Athletics\" | \"Reaction\" | \"Brawn\" | \"Driving\" | \"Grit\" | \"Investigation\"
      | \"none\" | \"impossible\") \" | \" (\"physical\" | \"mental\" | \"emotional\")
      \" | \" (\"easy\" | \"tricky\" | \"hard\" | \"daunting\" | \"heroic\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":1}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680437,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1057,"cache":1039,"processed":1039,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680437,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1057,"cache":1039,"processed":1057,"time_ms":735}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680437,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ath"}}],"created":1798680437,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"letics"}}],"created":1798680437,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798680438,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" physical"}}],"created":1798680438,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798680438,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hard"}}],"created":1798680438,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680438,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680438,"id":"chatcmpl-Hb4Ija21PfZAf5NUl3R07UA8yFgcOlZK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":1057,"total_tokens":1064,"prompt_tokens_details":{"cached_tokens":1039}},"timings":{"cache_n":1039,"prompt_n":18,"prompt_ms":736.014,"prompt_per_token_ms":40.88966666666667,"prompt_per_second":24.456056542402724,"predicted_n":7,"predicted_ms":830.994,"predicted_per_token_ms":138.499,"predicted_per_second":7.220268738402444}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
