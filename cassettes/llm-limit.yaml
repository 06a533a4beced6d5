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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680470,"id":"chatcmpl-GveNkStra6SLc6imWgDlm1aHGq5tlcc5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":3,"processed":3,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680471,"id":"chatcmpl-GveNkStra6SLc6imWgDlm1aHGq5tlcc5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":3,"processed":34,"time_ms":1002}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680471,"id":"chatcmpl-GveNkStra6SLc6imWgDlm1aHGq5tlcc5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798680471,"id":"chatcmpl-GveNkStra6SLc6imWgDlm1aHGq5tlcc5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sound"}}],"created":1798680471,"id":"chatcmpl-GveNkStra6SLc6imWgDlm1aHGq5tlcc5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798680471,"id":"chatcmpl-GveNkStra6SLc6imWgDlm1aHGq5tlcc5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680471,"id":"chatcmpl-GveNkStra6SLc6imWgDlm1aHGq5tlcc5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":34,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":31,"prompt_ms":1002.347,"prompt_per_token_ms":32.333774193548386,"prompt_per_second":30.927413360842102,"predicted_n":2,"predicted_ms":92.449,"predicted_per_token_ms":92.449,"predicted_per_second":10.816774654133631}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
