interactions:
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
      with trouble","role":"assistant"},{"content":"Attempt: Mara Voss tries to pick
      the lock.\nWhat happens: The pick slips twice. Then the lock springs open after
      all.\nDid the attempt to pick the lock succeed or fail?","role":"user"}],"max_tokens":34,"temperature":0.0,"grammar":"root
      ::= (\"succeeded\" | \"succeeded, with trouble\" | \"failed\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":2}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175543,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":699,"cache":654,"processed":654,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175543,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":699,"cache":654,"processed":686,"time_ms":339}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175544,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":699,"cache":654,"processed":699,"time_ms":596}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175544,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798175544,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ucceeded"}}],"created":1798175544,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175544,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175544,"id":"chatcmpl-lAVw1Nhtt8nstHAAqx3gbQZVmOCdbL2t","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":699,"total_tokens":702,"prompt_tokens_details":{"cached_tokens":654}},"timings":{"cache_n":654,"prompt_n":45,"prompt_ms":596.968,"prompt_per_token_ms":13.265955555555555,"prompt_per_second":75.38092494070034,"predicted_n":3,"predicted_ms":167.822,"predicted_per_token_ms":83.911,"predicted_per_second":11.917388661796426}}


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
      with trouble","role":"assistant"},{"content":"Attempt: Mara Voss tries to pick
      the lock.\nWhat happens: The lock opens, but the pick snaps and cuts Mara''s
      thumb.\nDid the attempt to pick the lock succeed or fail?","role":"user"}],"max_tokens":34,"temperature":0.0,"grammar":"root
      ::= (\"succeeded\" | \"succeeded, with trouble\" | \"failed\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":2}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175544,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":700,"cache":667,"processed":667,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175544,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":700,"cache":667,"processed":699,"time_ms":382}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175544,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":700,"cache":667,"processed":700,"time_ms":481}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175544,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798175544,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ucceeded"}}],"created":1798175544,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175544,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798175545,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trouble"}}],"created":1798175545,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175545,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175545,"id":"chatcmpl-mRAzPRaBfw5cUTz0FvDBsNzj6cxKSQHL","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":700,"total_tokens":706,"prompt_tokens_details":{"cached_tokens":667}},"timings":{"cache_n":667,"prompt_n":33,"prompt_ms":481.887,"prompt_per_token_ms":14.602636363636364,"prompt_per_second":68.48078491430563,"predicted_n":6,"predicted_ms":498.598,"predicted_per_token_ms":99.7196,"predicted_per_second":10.028118845242059}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You screen
      passages for a ghost story that must hold nothing sexual. Answer \"sexual\"
      if a passage has sexual activity, desire or suggestion, or looks at a body in
      that way. Answer \"innocent\" for all else, including family affection, injury
      and horror.","role":"system"},{"content":"Passage: The old woman kisses the
      photograph and goes up to bed.","role":"user"},{"content":"innocent","role":"assistant"},{"content":"Passage:
      The banker and his lover lock the motel door and spend the night together.","role":"user"},{"content":"sexual","role":"assistant"},{"content":"Passage:
      The water reaches the fisherman''s hips. Something cold brushes his body.","role":"user"},{"content":"innocent","role":"assistant"},{"content":"Passage:
      The widow eyes the grocer with open desire and invites him upstairs.","role":"user"},{"content":"sexual","role":"assistant"},{"content":"Passage:
      Her mother kisses her forehead and turns out the lamp.","role":"user"}],"max_tokens":19,"temperature":0.0,"grammar":"root
      ::= (\"innocent\" | \"sexual\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":2}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":218,"cache":195,"processed":195,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":218,"cache":195,"processed":218,"time_ms":370}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"inn"}}],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"oc"}}],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ent"}}],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175545,"id":"chatcmpl-44ykh5H0Zo5OFUNiLwESbGrcpmyeyXOD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":218,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":195}},"timings":{"cache_n":195,"prompt_n":23,"prompt_ms":371.216,"prompt_per_token_ms":16.13982608695652,"prompt_per_second":61.95853626998836,"predicted_n":4,"predicted_ms":260.316,"predicted_per_token_ms":86.77199999999999,"predicted_per_second":11.524454893283549}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
