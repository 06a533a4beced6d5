interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You answer
      questions about a card game''s rules, using only the numbered passages. Give
      the number of the passage that answers the question, or \"none\" if the passages
      don''t cover what is asked. Then answer in one or two short sentences. Never
      invent a rule or a number.","role":"system"},{"content":"1. Bidding: Each player
      bids once, clockwise.\n2. Trumps: You must follow suit if you can. Otherwise
      you may play a trump.\nQuestion: They led clubs and I have one. Can I trump
      it anyway?","role":"user"},{"content":"passage: 2\nanswer: You must follow suit
      if you can, so you can''t trump while you hold a club.","role":"assistant"},{"content":"1.
      Movement: A walker moves 3 spaces a turn, and a rider 5.\nQuestion: How many
      spaces does a boat move?","role":"user"},{"content":"passage: none\nanswer:
      The rules don''t say.","role":"assistant"},{"content":"1. Scoring: A pair scores
      2 and a run scores 3. The first to 61 wins.\n2. The deal: Each player gets six
      cards.\nQuestion: what do i get for two of a kind","role":"user"},{"content":"passage:
      1\nanswer: A pair scores 2 points.","role":"assistant"},{"content":"1. Healing:
      Brawn recovers at one rank a day, and Health at one rank a week. These are rough
      guides that the Narrator may lengthen or shorten to fit the injury. Some harm
      is permanent: a lost limb or a severed spine won''t mend. Cards can''t be spent
      to heal.\nQuestion: how fast does Health heal?","role":"user"}],"max_tokens":191,"temperature":0.0,"grammar":"root
      ::= \"passage: \" (\"1\" | \"none\") \"\\n\" \"answer: \" word (\" \" word){0,54}\nword
      ::= [^ \\t\\r\\n<|]{1,24}","return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193650,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":367,"cache":286,"processed":286,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193651,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":367,"cache":286,"processed":318,"time_ms":1185}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193652,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":367,"cache":286,"processed":350,"time_ms":2356}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":367,"cache":286,"processed":367,"time_ms":3091}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"pass"}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"age"}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798193653,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"answer"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Health"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" heals"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rank"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" week"}}],"created":1798193654,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798193655,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193655,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193655,"id":"chatcmpl-xTyOgYh7V5WpkHVwbIvg36oLETAopywn","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":367,"total_tokens":384,"prompt_tokens_details":{"cached_tokens":286}},"timings":{"cache_n":286,"prompt_n":81,"prompt_ms":3092.232,"prompt_per_token_ms":38.175703703703704,"prompt_per_second":26.19467103373874,"predicted_n":17,"predicted_ms":1666.38,"predicted_per_token_ms":104.14875,"predicted_per_second":9.601651484055257}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You answer
      questions about a card game''s rules, using only the numbered passages. Give
      the number of the passage that answers the question, or \"none\" if the passages
      don''t cover what is asked. Then answer in one or two short sentences. Never
      invent a rule or a number.","role":"system"},{"content":"1. Bidding: Each player
      bids once, clockwise.\n2. Trumps: You must follow suit if you can. Otherwise
      you may play a trump.\nQuestion: They led clubs and I have one. Can I trump
      it anyway?","role":"user"},{"content":"passage: 2\nanswer: You must follow suit
      if you can, so you can''t trump while you hold a club.","role":"assistant"},{"content":"1.
      Movement: A walker moves 3 spaces a turn, and a rider 5.\nQuestion: How many
      spaces does a boat move?","role":"user"},{"content":"passage: none\nanswer:
      The rules don''t say.","role":"assistant"},{"content":"1. Scoring: A pair scores
      2 and a run scores 3. The first to 61 wins.\n2. The deal: Each player gets six
      cards.\nQuestion: what do i get for two of a kind","role":"user"},{"content":"passage:
      1\nanswer: A pair scores 2 points.","role":"assistant"},{"content":"1. Armor:
      Each point of armor cancels one point of damage from a hit, before cards, Brawn
      or Health come into it. Armor wears out: every hit that it soaks lowers its
      rating by one, however big the hit, and at zero it is useless. So armor of 3
      turns a 5-point hit into 2, and is then armor of 2.\n2. Armor table: Rating
      (points of protection) and weight for each kind of armor. Class IV Kevlar armor
      system: rating 6, 8 kg. Class IIIa Kevlar vest: rating 5, 4 kg. Class II Kevlar
      vest: rating 3, 2 kg. Full plate: rating 8, 34 kg. Chainmail: rating 4, 11 kg.
      Leather: rating 2, 6 kg.\n3. Between adventures: Thirty days pass before the
      next adventure. Characters heal for that long, and their armor is mended.\nQuestion:
      does armor rust in the rain?","role":"user"}],"max_tokens":191,"temperature":0.0,"grammar":"root
      ::= \"passage: \" (\"1\" | \"2\" | \"3\" | \"none\") \"\\n\" \"answer: \" word
      (\" \" word){0,54}\nword ::= [^ \\t\\r\\n<|]{1,24}","return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193655,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":288,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193656,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":320,"time_ms":1212}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193657,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":352,"time_ms":2478}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193658,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":384,"time_ms":3822}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193660,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":416,"time_ms":5039}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193661,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":448,"time_ms":6262}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193662,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":480,"time_ms":7357}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193663,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":508,"cache":288,"processed":508,"time_ms":8449}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798193663,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"pass"}}],"created":1798193663,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"age"}}],"created":1798193663,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798193663,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798193663,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798193663,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"answer"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" No"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" armor"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" does"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rust"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798193664,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798193665,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rain"}}],"created":1798193665,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798193665,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798193665,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798193665,"id":"chatcmpl-DVS15VpKgM8Tvrc0IGA6SYQj12Vbv3CV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":508,"total_tokens":527,"prompt_tokens_details":{"cached_tokens":288}},"timings":{"cache_n":288,"prompt_n":220,"prompt_ms":8450.322,"prompt_per_token_ms":38.410554545454545,"prompt_per_second":26.034510874260178,"predicted_n":19,"predicted_ms":1767.711,"predicted_per_token_ms":98.20616666666666,"predicted_per_second":10.182659948373914}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
