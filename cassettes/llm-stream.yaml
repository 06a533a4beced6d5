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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193625,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":3,"processed":3,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":34,"cache":3,"processed":34,"time_ms":1173}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sound"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clicking"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" echoes"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" through"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193627,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" empty"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warehouse"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" signaling"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" start"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" our"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" carefully"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" planned"}}],"created":1798193628,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798193629,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798193629,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798193629,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193629,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193629,"id":"chatcmpl-htWXI6RcdScBWJbRmpzapExOz1v8KQiO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":34,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":31,"prompt_ms":1174.175,"prompt_per_token_ms":37.876612903225805,"prompt_per_second":26.401515958013075,"predicted_n":24,"predicted_ms":2190.914,"predicted_per_token_ms":95.25713043478262,"predicted_per_second":10.497901788933751}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
