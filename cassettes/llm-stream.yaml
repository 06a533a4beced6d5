interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      a heist. Write one short sentence.","role":"system"},{"content":"I pick the
      lock.","role":"user"}],"max_tokens":60,"temperature":0.0,"return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680461,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":6,"processed":6,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680461,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":6,"processed":34,"time_ms":642}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680461,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798680461,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sound"}}],"created":1798680461,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798680461,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798680461,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clicking"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" echoes"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" through"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" empty"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warehouse"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" signaling"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798680462,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" start"}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" our"}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" carefully"}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" planned"}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680463,"id":"chatcmpl-9ou9oRw088qy8tKZN3NMggaQjbONQbpZ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":34,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":28,"prompt_ms":643.052,"prompt_per_token_ms":22.96614285714286,"prompt_per_second":43.542357383228726,"predicted_n":24,"predicted_ms":2158.809,"predicted_per_token_ms":93.86126086956523,"predicted_per_second":10.654022657863663}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
