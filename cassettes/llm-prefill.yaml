interactions:
- request:
    body: '{"content":" I\n The\n the\nI\nThe","with_pieces":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/tokenize
  response:
    body:
      string: '{"tokens":[{"id":358,"piece":" I"},{"id":198,"piece":"\n"},{"id":578,"piece":"
        The"},{"id":198,"piece":"\n"},{"id":279,"piece":" the"},{"id":198,"piece":"\n"},{"id":40,"piece":"I"},{"id":198,"piece":"\n"},{"id":791,"piece":"The"}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a heist. Write one short sentence.","role":"system"},{"content":"I pick the
      lock.","role":"user"},{"content":"The pick snaps, and","role":"assistant"}],"max_tokens":60,"temperature":0.0,"logit_bias":[[358,false],[578,false],[279,false],[40,false],[791,false]],"return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798169751,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":35,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798169751,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":39,"time_ms":379}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798169751,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798169751,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" faint"}}],"created":1798169751,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" click"}}],"created":1798169751,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" echoes"}}],"created":1798169751,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" through"}}],"created":1798169752,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798169752,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fingers"}}],"created":1798169752,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" as"}}],"created":1798169752,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798169752,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" releases"}}],"created":1798169752,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" its"}}],"created":1798169752,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" grip"}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" metal"}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" allowing"}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" slip"}}],"created":1798169753,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" through"}}],"created":1798169754,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798169754,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" narrow"}}],"created":1798169754,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gap"}}],"created":1798169754,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798169754,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798169754,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798169754,"id":"chatcmpl-LqWsCPEcgO65NaMj3dAc4EVmVcx43Nqz","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":39,"total_tokens":64,"prompt_tokens_details":{"cached_tokens":35}},"timings":{"cache_n":35,"prompt_n":4,"prompt_ms":379.69,"prompt_per_token_ms":94.9225,"prompt_per_second":10.534910058205378,"predicted_n":25,"predicted_ms":3233.358,"predicted_per_token_ms":134.72325,"predicted_per_second":7.422623786169053}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
