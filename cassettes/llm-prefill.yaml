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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798678100,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":35,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":39,"cache":35,"processed":39,"time_ms":186}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"reak"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" revealing"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798678101,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dim"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lit"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" filled"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scent"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"}}],"created":1798678102,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" books"}}],"created":1798678103,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798678103,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forgotten"}}],"created":1798678103,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" memories"}}],"created":1798678103,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798678103,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798678103,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798678103,"id":"chatcmpl-doBLVZgTwK9BLRtxNs5tWwqYeaC1tJjv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":39,"total_tokens":64,"prompt_tokens_details":{"cached_tokens":35}},"timings":{"cache_n":35,"prompt_n":4,"prompt_ms":186.974,"prompt_per_token_ms":46.7435,"prompt_per_second":21.393348807855638,"predicted_n":25,"predicted_ms":2525.528,"predicted_per_token_ms":105.23033333333332,"predicted_per_second":9.502963340735086}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
