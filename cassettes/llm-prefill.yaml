interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a heist. Write one short sentence.","role":"system"},{"content":"I pick the
      lock.","role":"user"},{"content":"The pick snaps, and","role":"assistant"}],"max_tokens":60,"temperature":0.0,"grammar":"root
      ::= \" \"? [^ \\n] .*","return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193629,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":35,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193629,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":39,"time_ms":260}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193629,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193629,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798193629,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798193629,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"reak"}}],"created":1798193629,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" revealing"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dim"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lit"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" filled"}}],"created":1798193630,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scent"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" books"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forgotten"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" memories"}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798193631,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193632,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193632,"id":"chatcmpl-M6xk6FeubTEq9lh1sDn04pDfnwOegv3k","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":39,"total_tokens":64,"prompt_tokens_details":{"cached_tokens":35}},"timings":{"cache_n":35,"prompt_n":4,"prompt_ms":260.515,"prompt_per_token_ms":65.12875,"prompt_per_second":15.35420225322918,"predicted_n":25,"predicted_ms":2441.53,"predicted_per_token_ms":101.73041666666667,"predicted_per_second":9.829901741940503}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
