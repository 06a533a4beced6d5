interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"Say whether
      the action is risky, and whether it takes Athletics or Charm.","role":"system"},{"content":"I
      flatter the duke.","role":"user"},{"content":"yes | Charm","role":"assistant"},{"content":"I
      leap the chasm.","role":"user"}],"max_tokens":160,"temperature":0.0,"grammar":"root
      ::= (\"yes\" | \"no\") \" | \" (\"Athletics\" | \"Charm\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193632,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":61,"cache":3,"processed":3,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193633,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":61,"cache":3,"processed":35,"time_ms":1099}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193634,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":61,"cache":3,"processed":61,"time_ms":2086}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193634,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"yes"}}],"created":1798193634,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798193634,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Athletics"}}],"created":1798193634,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193634,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193634,"id":"chatcmpl-zUxMLVKGghZosJU9I19HSMzWqOXAomn3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":61,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":58,"prompt_ms":2087.207,"prompt_per_token_ms":35.9863275862069,"prompt_per_second":27.78833148796454,"predicted_n":4,"predicted_ms":273.553,"predicted_per_token_ms":91.18433333333333,"predicted_per_second":10.966796196715078}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"Invent a person.","role":"system"},{"content":"A
      furious hotel clerk.\n\nAnswer with a short line for each: Name, Mood (calm,
      angry)","role":"user"}],"max_tokens":160,"temperature":0.0,"grammar":"root ::=
      \"Name: \" word (\" \" word){0,2} \"\\n\" \"Mood: \" (\"calm\" | \"angry\")\nword
      ::= [^ \\t\\r\\n<|]{1,24}","return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193634,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":44,"cache":3,"processed":3,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193635,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":44,"cache":3,"processed":35,"time_ms":1233}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":44,"cache":3,"processed":44,"time_ms":1844}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Name"}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ag"}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"nes"}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"M"}}],"created":1798193636,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ood"}}],"created":1798193637,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798193637,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" angry"}}],"created":1798193637,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193637,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193637,"id":"chatcmpl-11hyg1u7YrhX53ZMHoNwOsiAbfcvFh25","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":44,"total_tokens":54,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":41,"prompt_ms":1845.049,"prompt_per_token_ms":45.00119512195122,"prompt_per_second":22.221632054216446,"predicted_n":10,"predicted_ms":1006.301,"predicted_per_token_ms":111.81122222222223,"predicted_per_second":8.943646086012038}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
