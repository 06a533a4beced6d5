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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680466,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":61,"cache":3,"processed":3,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680467,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":61,"cache":3,"processed":35,"time_ms":889}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680468,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":61,"cache":3,"processed":61,"time_ms":1726}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680468,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"yes"}}],"created":1798680468,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"}}],"created":1798680468,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Athletics"}}],"created":1798680468,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680468,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680468,"id":"chatcmpl-71tbPGJs9hwuPe8q1ixyxpJd141M2vi5","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":61,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":58,"prompt_ms":1727.306,"prompt_per_token_ms":29.781137931034483,"prompt_per_second":33.57830054431583,"predicted_n":4,"predicted_ms":329.991,"predicted_per_token_ms":109.997,"predicted_per_second":9.091157031555406}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"content\":\"Invent
      a person.\",\"role\":\"system\"},{\"content\":\"A furious hotel clerk.\\n\\nAnswer
      with a short line for each: Name, Mood (calm, angry)\",\"role\":\"user\"}],\"max_tokens\":160,\"temperature\":0.0,\"grammar\":\"root
      ::= \\\"Name: \\\" word (\\\" \\\" word){0,3} \\\"\\\\n\\\" \\\"Mood: \\\" (\\\"calm\\\"
      | \\\"angry\\\")\\nword ::= [^ \\\\t\\\\r\\\\n<|]{1,24}\\nplain ::= [0-9A-Za-z\xC0-\u024F'\u2019-]{1,20}\\nrole
      ::= (\\\" \\\" plain){1,5}\\nproper ::= [A-Z\xC0-\xDE] plain\\nname ::= ([A-Z]
      [a-z]{1,3} \\\". \\\")? proper (\\\" \\\" proper){0,2}\",\"return_progress\":true,\"stream_options\":{\"include_usage\":true},\"id_slot\":3}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680468,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":44,"cache":3,"processed":3,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680469,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":44,"cache":3,"processed":35,"time_ms":913}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680469,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":44,"cache":3,"processed":44,"time_ms":1240}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680469,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Name"}}],"created":1798680469,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680469,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ag"}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"nes"}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"M"}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ood"}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" angry"}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680470,"id":"chatcmpl-4SWeRexA5N42qOQ6VFLrPCIfELpknQv4","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":44,"total_tokens":54,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":41,"prompt_ms":1241.116,"prompt_per_token_ms":30.271121951219513,"prompt_per_second":33.03478482269184,"predicted_n":10,"predicted_ms":990.399,"predicted_per_token_ms":110.04433333333333,"predicted_per_second":9.08724665513596}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
