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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680463,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":35,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":39,"time_ms":152}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"reak"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" revealing"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dim"}}],"created":1798680464,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lit"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" filled"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scent"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" books"}}],"created":1798680465,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798680466,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forgotten"}}],"created":1798680466,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" memories"}}],"created":1798680466,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798680466,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680466,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680466,"id":"chatcmpl-CvxqxClpomDDk1Dd6WS6HGA2j6L3QYYJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":39,"total_tokens":64,"prompt_tokens_details":{"cached_tokens":35}},"timings":{"cache_n":35,"prompt_n":4,"prompt_ms":152.955,"prompt_per_token_ms":38.23875,"prompt_per_second":26.151482462162072,"predicted_n":25,"predicted_ms":2439.928,"predicted_per_token_ms":101.66366666666666,"predicted_per_second":9.836355826893254}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
