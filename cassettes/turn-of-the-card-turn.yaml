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
      room is Voss''s. Mr. Pell speaks first: \"","role":"assistant"}],"max_tokens":300,"temperature":0.6,"seed":410927310,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"grammar":"root
      ::= \" \"? [^ \\n] .*","return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175566,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":216,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175566,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":248,"time_ms":288}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175567,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":280,"time_ms":607}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175567,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":312,"time_ms":914}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175567,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":344,"time_ms":1225}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":376,"time_ms":1539}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":385,"cache":216,"processed":385,"time_ms":1725}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bell"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"man"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" take"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175568,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stairs"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" if"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''re"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" going"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175569,"id":"chatcmpl-d3oLy5gMDMRwUmfWyCIxO1gSIO87Le6Q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":385,"total_tokens":403,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":169,"prompt_ms":1726.006,"prompt_per_token_ms":10.21305325443787,"prompt_per_second":97.91391223437229,"predicted_n":18,"predicted_ms":1442.741,"predicted_per_token_ms":84.86711764705882,"predicted_per_second":11.783126701188918}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175569,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1056,"cache":1040,"processed":1040,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1056,"cache":1040,"processed":1056,"time_ms":240}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Security"}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mental"}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tricky"}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175570,"id":"chatcmpl-TxznqZfntKzkb0ipB8NQrdm30W7PvSmG","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":1056,"total_tokens":1062,"prompt_tokens_details":{"cached_tokens":1040}},"timings":{"cache_n":1040,"prompt_n":16,"prompt_ms":241.136,"prompt_per_token_ms":15.071,"prompt_per_second":66.35259770420012,"predicted_n":6,"predicted_ms":505.556,"predicted_per_token_ms":101.1112,"predicted_per_second":9.890101195515433}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175570,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":219,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175571,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":251,"time_ms":339}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175571,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":283,"time_ms":749}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175571,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":298,"cache":219,"processed":298,"time_ms":1035}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175571,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"If"}}],"created":1798175571,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798175571,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fail"}}],"created":1798175571,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"reak"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mr"}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175572,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Pell"}}],"created":1798175573,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sees"}}],"created":1798175573,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798175573,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175573,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175573,"id":"chatcmpl-lmsNNMcvVEwM719tBfIHE4HAniDyVFvp","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":298,"total_tokens":315,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":79,"prompt_ms":1036.46,"prompt_per_token_ms":13.119746835443038,"prompt_per_second":76.22098296123342,"predicted_n":17,"predicted_ms":1674.992,"predicted_per_token_ms":104.687,"predicted_per_second":9.552284428821153}}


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
      pick the lock on the office door, and","role":"assistant"}],"max_tokens":150,"temperature":0.6,"seed":2026138694,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"grammar":"root
      ::= \" \"? [^ \\n] .*","return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175573,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":402,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175574,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":434,"time_ms":483}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175574,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":466,"time_ms":967}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175574,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":479,"cache":402,"processed":479,"time_ms":1271}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175574,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175574,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" latch"}}],"created":1798175574,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clicks"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Behind"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" see"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" steel"}}],"created":1798175575,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" safe"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gl"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ows"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" faint"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dim"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" light"}}],"created":1798175576,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" combination"}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" front"}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175577,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Mara"}}],"created":1798175578,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798175578,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eyes"}}],"created":1798175578,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" narrow"}}],"created":1798175578,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175578,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175578,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175578,"id":"chatcmpl-wmlGtltYeJFC6AjajnHmWFzTR885IsBI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":479,"total_tokens":516,"prompt_tokens_details":{"cached_tokens":402}},"timings":{"cache_n":402,"prompt_n":77,"prompt_ms":1272.413,"prompt_per_token_ms":16.524844155844157,"prompt_per_second":60.51494286839257,"predicted_n":37,"predicted_ms":3748.247,"predicted_per_token_ms":104.11797222222222,"predicted_per_second":9.60448977882194}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175578,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":652,"processed":652,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175579,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":652,"processed":684,"time_ms":451}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175579,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":652,"processed":716,"time_ms":904}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175579,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":733,"cache":652,"processed":733,"time_ms":1196}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175579,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798175579,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ucceeded"}}],"created":1798175579,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175580,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175580,"id":"chatcmpl-2KdqAAMuGNVUQEkz4J9H8jZXQPEgToqN","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":733,"total_tokens":736,"prompt_tokens_details":{"cached_tokens":652}},"timings":{"cache_n":652,"prompt_n":81,"prompt_ms":1197.619,"prompt_per_token_ms":14.785419753086419,"prompt_per_second":67.63419752024642,"predicted_n":3,"predicted_ms":216.088,"predicted_per_token_ms":108.044,"predicted_per_second":9.255488504683278}}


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
      hang in a locked cabinet by the switchboard. A pair of","role":"assistant"}],"max_tokens":200,"temperature":0.6,"seed":431292621,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"grammar":"root
      ::= \" \"? [^ \\n] .*","return_progress":true,"stream_options":{"include_usage":true},"id_slot":0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175580,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":510,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175580,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":542,"time_ms":390}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175580,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":574,"time_ms":771}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":578,"cache":510,"processed":578,"time_ms":914}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brass"}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" handles"}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" them"}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bent"}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" d"}}],"created":1798175581,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"angles"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" safe"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175582,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" slightly"}}],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"jar"}}],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175583,"id":"chatcmpl-gfoDLyNSQeifzOVHoWCb4SF9gXkzbyec","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":578,"total_tokens":606,"prompt_tokens_details":{"cached_tokens":510}},"timings":{"cache_n":510,"prompt_n":68,"prompt_ms":915.383,"prompt_per_token_ms":13.461514705882353,"prompt_per_second":74.28584537838259,"predicted_n":28,"predicted_ms":2500.726,"predicted_per_token_ms":92.61948148148149,"predicted_per_second":10.796864590522912}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
