interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a heist. Write one short sentence.","role":"system"},{"content":"I pick the
      lock.","role":"user"}],"max_tokens":2,"temperature":0.0,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798678108,"id":"chatcmpl-gm7CT2iIJwIByQJPNa4AMkGFfBh5UR4g","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":3,"processed":3,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798678108,"id":"chatcmpl-gm7CT2iIJwIByQJPNa4AMkGFfBh5UR4g","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":3,"processed":34,"time_ms":859}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798678108,"id":"chatcmpl-gm7CT2iIJwIByQJPNa4AMkGFfBh5UR4g","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798678108,"id":"chatcmpl-gm7CT2iIJwIByQJPNa4AMkGFfBh5UR4g","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sound"}}],"created":1798678108,"id":"chatcmpl-gm7CT2iIJwIByQJPNa4AMkGFfBh5UR4g","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798678108,"id":"chatcmpl-gm7CT2iIJwIByQJPNa4AMkGFfBh5UR4g","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798678108,"id":"chatcmpl-gm7CT2iIJwIByQJPNa4AMkGFfBh5UR4g","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":34,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":31,"prompt_ms":859.577,"prompt_per_token_ms":27.728290322580644,"prompt_per_second":36.06425020678776,"predicted_n":2,"predicted_ms":100.464,"predicted_per_token_ms":100.464,"predicted_per_second":9.953814301640389}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
