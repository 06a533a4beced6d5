interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You are the
      game master of a tabletop adventure. Call the player \"you\". Write two or three
      short, plain sentences in the present tense about what is seen and heard. Other
      people act and speak aloud. Keep to the result given. Never give the player
      words, thoughts, feelings or new actions. Stay in this place and moment.","role":"system"},{"content":"Place:
      A border post.\nAda tries: \"I say the crates hold turnips\"\nResult: failure.
      He opens a crate.","role":"user"},{"content":"One detail is wrong. The sergeant
      levers up a lid and looks for a long moment at the rifles. \"Early crop,\" he
      says, and unbuttons his holster.","role":"assistant"},{"content":"Place: A mill
      yard.\nAda tries: \"I climb the drainpipe\"\nResult: success.","role":"user"},{"content":"Every
      grip holds. Rust flakes patter into the yard, and the sill comes level with
      your chin. Inside, a kettle is just starting to sing.","role":"assistant"},{"content":"Story:
      A 1950s heist. Steal a blackmailer''s ledger from a grand hotel before dawn.
      That is still to be done.\nPlayer: Mara, a thief with a conscience.\nGive the
      place in two concrete details and one person who wants something. End on an
      opening or a threat.\nNext: Mr. Pell, who wants to keep his job one more year,
      says one short line aloud.","role":"user"},{"content":"Lucian Voss keeps half
      the city''s secrets in a green ledger, and at dawn he sells it. Your sister''s
      name is on page nine. It is two in the morning in the lobby of the Meridian.
      Mr. Pell, the night clerk, sits between you and the register that shows which
      room is Voss''s. Mr. Pell speaks first: \"","role":"assistant"}],"max_tokens":300,"temperature":0.6,"seed":410927310,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173922,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":216,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173922,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":248,"time_ms":310}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173922,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":280,"time_ms":800}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173923,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":312,"time_ms":1146}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173923,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":344,"time_ms":1487}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173923,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":376,"time_ms":1816}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":385,"time_ms":2024}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bell"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"man"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" take"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stairs"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" if"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798173924,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''re"}}],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" going"}}],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798173925,"id":"chatcmpl-psAP3MzzA58k9RCfzqNRjI7rby1KziL1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":385,"total_tokens":403,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":169,"prompt_ms":2024.924,"prompt_per_token_ms":11.981798816568046,"prompt_per_second":83.45992244647206,"predicted_n":18,"predicted_ms":1579.076,"predicted_per_token_ms":92.88682352941177,"predicted_per_second":10.765789613672805}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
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
      pick the lock on the office door","role":"user"}],"max_tokens":64,"temperature":0.0,"grammar":"root
      ::= (\"Security\" | \"Brawn\" | \"Senses\" | \"Spin Doctor\" | \"Investigation\"
      | \"Intuition\" | \"none\" | \"impossible\") \" | \" (\"physical\" | \"mental\"
      | \"emotional\") \" | \" (\"easy\" | \"tricky\" | \"hard\" | \"daunting\" |
      \"heroic\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":1}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1056,"cache":1039,"processed":1039,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1056,"cache":1039,"processed":1056,"time_ms":329}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Security"}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mental"}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tricky"}}],"created":1798173926,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798173927,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798173927,"id":"chatcmpl-Lh7SFdLkwQfcHSCnVHp2Jh12hcxMM42V","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":1056,"total_tokens":1062,"prompt_tokens_details":{"cached_tokens":1039}},"timings":{"cache_n":1039,"prompt_n":17,"prompt_ms":329.792,"prompt_per_token_ms":19.399529411764703,"prompt_per_second":51.54764215020377,"predicted_n":6,"predicted_ms":546.197,"predicted_per_token_ms":109.2394,"predicted_per_second":9.154206266237274}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"content\":\"Say
      the one small thing that goes wrong at once if the action fails, in under ten
      words. Use only people and things in the scene. Nobody dies.\",\"role\":\"system\"},{\"content\":\"Scene:
      A sergeant is checking carts at the gate.\\nAction: I say the crates hold turnips\",\"role\":\"user\"},{\"content\":\"If
      you fail: the sergeant opens a crate\",\"role\":\"assistant\"},{\"content\":\"Scene:
      The miller's window is open. A dog sleeps below.\\nAction: I climb the drainpipe\",\"role\":\"user\"},{\"content\":\"If
      you fail: you drop into the yard and wake the dog\",\"role\":\"assistant\"},{\"content\":\"Scene:
      The office is empty for now.\\nAction: I go through the desk for the map\",\"role\":\"user\"},{\"content\":\"If
      you fail: the owner walks in on you\",\"role\":\"assistant\"},{\"content\":\"Scene:
      Vera will not say where the key is.\\nAction: I promise to keep her name out
      of it\",\"role\":\"user\"},{\"content\":\"If you fail: Vera shouts for help\",\"role\":\"assistant\"},{\"content\":\"Scene:
      Lucian Voss keeps half the city's secrets in a green ledger, and at dawn he
      sells it. Your sister's name is on page nine. It is two in the morning in the
      lobby of the Meridian. Mr. Pell, the night clerk, sits between you and\u2026\\nAction:
      I pick the lock on the office door\",\"role\":\"user\"}],\"max_tokens\":55,\"temperature\":0.3,\"seed\":1953891687,\"min_p\":0.05,\"top_k\":40,\"top_p\":0.95,\"dry_multiplier\":0.6,\"dry_allowed_length\":4,\"dry_penalty_last_n\":768,\"presence_penalty\":0.15,\"grammar\":\"root
      ::= \\\"If you fail: \\\" word (\\\" \\\" word){0,13}\\nword ::= [^ \\\\t\\\\r\\\\n<|]{1,24}\",\"return_progress\":true,\"stream_options\":{\"include_usage\":true},\"id_slot\":3}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173927,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":219,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173927,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":251,"time_ms":312}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173927,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":283,"time_ms":664}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":298,"time_ms":926}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"If"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fail"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"reak"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798173928,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mr"}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Pell"}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sees"}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798173929,"id":"chatcmpl-cHjCZLfaRZne8Adrp0oBMm0TnvzQB6tf","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":298,"total_tokens":315,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":79,"prompt_ms":927.035,"prompt_per_token_ms":11.734620253164557,"prompt_per_second":85.2179259682752,"predicted_n":17,"predicted_ms":1868.629,"predicted_per_token_ms":116.7893125,"predicted_per_second":8.562427319708728}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You are the
      game master of a tabletop adventure. Call the player \"you\". Write two or three
      short, plain sentences in the present tense about what is seen and heard. Other
      people act and speak aloud. Keep to the result given. Never give the player
      words, thoughts, feelings or new actions. Stay in this place and moment.","role":"system"},{"content":"Place:
      A border post.\nAda tries: \"I say the crates hold turnips\"\nResult: failure.
      He opens a crate.","role":"user"},{"content":"One detail is wrong. The sergeant
      levers up a lid and looks for a long moment at the rifles. \"Early crop,\" he
      says, and unbuttons his holster.","role":"assistant"},{"content":"Place: A mill
      yard.\nAda tries: \"I climb the drainpipe\"\nResult: success.","role":"user"},{"content":"Every
      grip holds. Rust flakes patter into the yard, and the sill comes level with
      your chin. Inside, a kettle is just starting to sing.","role":"assistant"},{"content":"Story:
      A 1950s heist. Steal a blackmailer''s ledger from a grand hotel before dawn.
      That is still to be done.\nPlayer: Mara, a thief with a conscience.\nGive the
      place in two concrete details and one person who wants something. End on an
      opening or a threat.\nNext: Mr. Pell, who wants to keep his job one more year,
      says one short line aloud.","role":"user"},{"content":"Lucian Voss keeps half
      the city''s secrets in a green ledger, and at dawn he sells it. Your sister''s
      name is on page nine. It is two in the morning in the lobby of the Meridian.
      Mr. Pell, the night clerk, sits between you and the register that shows which
      room is Voss''s. Mr. Pell speaks first: \"The bellman will have to take the
      stairs if you''re going to get in.\"","role":"assistant"},{"content":"Place:
      The lobby.\nHere: Mr. Pell, the night clerk.\nThe attempt works fully. Show
      one concrete detail of it working. Add no new danger or discovery.\nMara tries:
      \"I pick the lock on the office door\"\nResult: success.","role":"user"},{"content":"You
      pick the lock on the office door, and","role":"assistant"}],"max_tokens":150,"temperature":0.6,"seed":2026138694,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173930,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":402,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173930,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":434,"time_ms":412}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173930,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":466,"time_ms":742}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":479,"time_ms":963}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" latch"}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clicks"}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Behind"}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798173931,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" see"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" steel"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" safe"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gl"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ows"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" faint"}}],"created":1798173932,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dim"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" light"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" combination"}}],"created":1798173933,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" front"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mara"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eyes"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" narrow"}}],"created":1798173934,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798173935,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798173935,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798173935,"id":"chatcmpl-vRMNBBUXp0uBftTRNFevqQ7YO7IW7a60","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":479,"total_tokens":516,"prompt_tokens_details":{"cached_tokens":402}},"timings":{"cache_n":402,"prompt_n":77,"prompt_ms":964.14,"prompt_per_token_ms":12.5212987012987,"prompt_per_second":79.86392017756758,"predicted_n":37,"predicted_ms":4094.799,"predicted_per_token_ms":113.74441666666667,"predicted_per_second":8.79164032227223}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"Say how a character''s
      attempt ends: \"succeeded\", \"succeeded, with trouble\" (it was done, but there
      is a cost or a new danger) or \"failed\" (it was not done, or was undone).","role":"system"},{"content":"Attempt:
      Odile tries to force the hatch.\nWhat happens: The hatch gives with a shriek,
      and the edge lays Odile''s palm open. Below, someone has heard.\nDid the attempt
      to force the hatch succeed or fail?","role":"user"},{"content":"succeeded, with
      trouble","role":"assistant"},{"content":"Attempt: Bram tries to talk the clerk
      into showing the register.\nWhat happens: The clerk smiles warmly. \"Of course,
      sir,\" she says, and locks the register in her desk.\nDid the attempt to talk
      the clerk into showing the register succeed or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Colm tries to hide from the patrol.\nWhat happens: Your boot knocks a can over.
      A torch sweeps the crates, fails to find you, and moves on.\nDid the attempt
      to hide from the patrol succeed or fail?","role":"user"},{"content":"succeeded","role":"assistant"},{"content":"Attempt:
      Petra tries to restart the generator.\nWhat happens: The generator catches,
      and the lamps glow. Then the belt snaps, and all is dark again.\nDid the attempt
      to restart the generator succeed or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Hedda tries to scare the bookie into talking.\nWhat happens: The bookie sneers,
      then sweats. \"Pier nine,\" he says. An alarm rings, and his friends block the
      door.\nDid the attempt to scare the bookie into talking succeed or fail?","role":"user"},{"content":"succeeded,
      with trouble","role":"assistant"},{"content":"Attempt: Ravi tries to creep past
      the dog.\nWhat happens: Ravi is halfway across when the gravel shifts. The dog
      is up at once, barking.\nDid the attempt to creep past the dog succeed or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Sanne tries to copy the files.\nWhat happens: The progress bar crawls to the
      end. Then a warning flashes: they know where you are, and they are coming.\nDid
      the attempt to copy the files succeed or fail?","role":"user"},{"content":"succeeded,
      with trouble","role":"assistant"},{"content":"Attempt: Yusuf tries to order
      the sentry aside.\nWhat happens: The sentry only grins and folds his arms. He
      seems to be enjoying himself.\nDid the attempt to order the sentry aside succeed
      or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Greer tries to stop the runaway cart.\nWhat happens: The wheels lock a foot
      from the edge. Greer''s shoulder is wrenched and bleeding, and the riders are
      closing in.\nDid the attempt to stop the runaway cart succeed or fail?","role":"user"},{"content":"succeeded,
      with trouble","role":"assistant"},{"content":"Attempt: Mara tries to pick the
      lock on the office door.\nWhat happens: You pick the lock on the office door,
      and the latch clicks open. Behind it, you see a steel safe that glows faintly
      in the dim light, with a combination lock on the front.\nDid the attempt to
      pick the lock on the office door succeed or fail?","role":"user"}],"max_tokens":34,"temperature":0.0,"grammar":"root
      ::= (\"succeeded\" | \"succeeded, with trouble\" | \"failed\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":2}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173935,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":653,"processed":653,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173935,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":653,"processed":685,"time_ms":351}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173936,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":653,"processed":717,"time_ms":729}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173936,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":653,"processed":733,"time_ms":969}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173936,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798173936,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ucceeded"}}],"created":1798173936,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798173936,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798173936,"id":"chatcmpl-HJ8wS4HxKTrmVXUj7qVPeMmiwuWTbcZk","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":733,"total_tokens":736,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":80,"prompt_ms":970.115,"prompt_per_token_ms":12.1264375,"prompt_per_second":82.4644500909686,"predicted_n":3,"predicted_ms":207.856,"predicted_per_token_ms":103.928,"predicted_per_second":9.622046031868217}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You are the
      game master of a tabletop adventure. Call the player \"you\". Write two or three
      short, plain sentences in the present tense about what is seen and heard. Other
      people act and speak aloud. Keep to the result given. Never give the player
      words, thoughts, feelings or new actions. Stay in this place and moment.","role":"system"},{"content":"Place:
      A border post.\nAda tries: \"I say the crates hold turnips\"\nResult: failure.
      He opens a crate.","role":"user"},{"content":"One detail is wrong. The sergeant
      levers up a lid and looks for a long moment at the rifles. \"Early crop,\" he
      says, and unbuttons his holster.","role":"assistant"},{"content":"Place: A mill
      yard.\nAda tries: \"I climb the drainpipe\"\nResult: success.","role":"user"},{"content":"Every
      grip holds. Rust flakes patter into the yard, and the sill comes level with
      your chin. Inside, a kettle is just starting to sing.","role":"assistant"},{"content":"Story:
      A 1950s heist. Steal a blackmailer''s ledger from a grand hotel before dawn.
      That is still to be done.\nPlayer: Mara, a thief with a conscience.\nGive the
      place in two concrete details and one person who wants something. End on an
      opening or a threat.\nNext: Mr. Pell, who wants to keep his job one more year,
      says one short line aloud.","role":"user"},{"content":"Lucian Voss keeps half
      the city''s secrets in a green ledger, and at dawn he sells it. Your sister''s
      name is on page nine. It is two in the morning in the lobby of the Meridian.
      Mr. Pell, the night clerk, sits between you and the register that shows which
      room is Voss''s. Mr. Pell speaks first: \"The bellman will have to take the
      stairs if you''re going to get in.\"","role":"assistant"},{"content":"Place:
      The lobby.\nHere: Mr. Pell, the night clerk.\nThe attempt works fully. Show
      one concrete detail of it working. Add no new danger or discovery.\nMara tries:
      \"I pick the lock on the office door\"\nResult: success.","role":"user"},{"content":"You
      pick the lock on the office door, and the latch clicks open. Behind it, you
      see a steel safe that glows faintly in the dim light, with a combination lock
      on the front.","role":"assistant"},{"content":"Next: a new problem. Add one
      small detail of the place. Nobody moves yet.","role":"user"},{"content":"Voss,
      it turns out, has Suite 614 and a box in the hotel safe room. The pass keys
      hang in a locked cabinet by the switchboard. A pair of","role":"assistant"}],"max_tokens":200,"temperature":0.6,"seed":431292621,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173936,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":510,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":542,"time_ms":401}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":574,"time_ms":801}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":578,"time_ms":943}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brass"}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" handles"}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798173937,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" them"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bent"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" d"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"angles"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798173938,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" safe"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798173939,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" slightly"}}],"created":1798173940,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798173940,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"jar"}}],"created":1798173940,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798173940,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798173940,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798173940,"id":"chatcmpl-BFm2876NQBZ7XpQqjVMfBmsBwTKveLO1","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":578,"total_tokens":606,"prompt_tokens_details":{"cached_tokens":510}},"timings":{"cache_n":510,"prompt_n":68,"prompt_ms":944.937,"prompt_per_token_ms":13.896132352941176,"prompt_per_second":71.96246945563566,"predicted_n":28,"predicted_ms":2882.849,"predicted_per_token_ms":106.7721851851852,"predicted_per_second":9.365735076655072}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
