interactions:
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"content\":\"Read
      what happens, and say whether the character did what they tried to do. Costs,
      injuries, grumbling and new dangers don't count: only whether that one thing
      was done.\",\"role\":\"system\"},{\"content\":\"Odile tries to force the hatch.\\nWhat
      happens: The hatch gives with a shriek, and the edge lays Odile's palm open.
      Below, someone has heard.\\nIn the end, does Odile force the hatch?\",\"role\":\"user\"},{\"content\":\"So:
      The hatch is open.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Bram
      tries to talk the clerk into showing the register.\\nWhat happens: The clerk
      smiles warmly. \\\"Of course, sir,\\\" she says, and locks the register in her
      desk.\\nIn the end, does Bram talk the clerk into showing the register?\",\"role\":\"user\"},{\"content\":\"So:
      The register is locked away, unseen.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Colm
      tries to hide from the patrol.\\nWhat happens: Your boot knocks a can over.
      A torch sweeps the crates, fails to find you, and moves on.\\nIn the end, does
      Colm hide from the patrol?\",\"role\":\"user\"},{\"content\":\"So: The patrol
      has not found Colm.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Petra
      tries to restart the generator.\\nWhat happens: The generator catches, and the
      lamps glow. Then the belt snaps, and all is dark again.\\nIn the end, does Petra
      restart the generator?\",\"role\":\"user\"},{\"content\":\"So: The generator
      has stopped again.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Hedda
      tries to scare the bookie into talking.\\nWhat happens: The bookie sneers, then
      sweats. \\\"Pier nine,\\\" he says. An alarm rings, and his friends block the
      door.\\nIn the end, does Hedda scare the bookie into talking?\",\"role\":\"user\"},{\"content\":\"So:
      The bookie has talked.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Sanne
      tries to copy the files.\\nWhat happens: The progress bar crawls to the end.
      Then a warning flashes: they know where you are, and they are coming.\\nIn the
      end, does Sanne copy the files?\",\"role\":\"user\"},{\"content\":\"So: The
      files are copied.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Ravi
      tries to creep past the dog.\\nWhat happens: Ravi moves beautifully, heel to
      toe. The dog watches him do it, and then starts to bark.\\nIn the end, does
      Ravi creep past the dog?\",\"role\":\"user\"},{\"content\":\"So: The dog has
      noticed Ravi.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Noor tries
      to borrow the neighbour's truck.\\nWhat happens: \\\"No good will come of it,
      and I never liked you,\\\" he growls. The keys land in your lap.\\nIn the end,
      does Noor borrow the neighbour's truck?\",\"role\":\"user\"},{\"content\":\"So:
      Noor has the truck's keys.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Yusuf
      tries to order the sentry aside.\\nWhat happens: The sentry salutes and thanks
      Yusuf for his kind words. His boots stay planted in the doorway.\\nIn the end,
      does Yusuf order the sentry aside?\",\"role\":\"user\"},{\"content\":\"So: The
      sentry is still in the way.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Greer
      tries to stop the runaway cart.\\nWhat happens: The wheels lock a foot from
      the edge. Greer's shoulder is wrenched, and the whole load slides into the gorge.\\nIn
      the end, does Greer stop the runaway cart?\",\"role\":\"user\"},{\"content\":\"So:
      The cart has stopped.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Tam
      tries to swim out to the buoy.\\nWhat happens: Your strokes are long and strong.
      An hour later the tide sets you down on the beach you left.\\nIn the end, does
      Tam swim out to the buoy?\",\"role\":\"user\"},{\"content\":\"So: Tam is back
      on the beach.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Isolde tries
      to swap the real gem for a fake.\\nWhat happens: Nothing seems to happen, and
      the jeweller goes on talking. In his case, a lump of glass now sparkles.\\nIn
      the end, does Isolde swap the real gem for a fake?\",\"role\":\"user\"},{\"content\":\"So:
      The fake is in the case.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Wim
      tries to put out the fire.\\nWhat happens: The bucket lands squarely, with a
      satisfying hiss. By dawn only the chimney is standing.\\nIn the end, does Wim
      put out the fire?\",\"role\":\"user\"},{\"content\":\"So: The house has burned
      down.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Lotte tries to keep
      the secret under questioning.\\nWhat happens: They shout all night, and it gets
      them nowhere. The inspector throws down his pen in defeat.\\nIn the end, does
      Lotte keep the secret under questioning?\",\"role\":\"user\"},{\"content\":\"So:
      The inspector has learned nothing.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Mara
      Voss tries to pick the lock.\\nWhat happens: The pick slips twice. Then the
      lock springs open after all.\\nIn the end, does Mara Voss pick the lock?\",\"role\":\"user\"}],\"max_tokens\":60,\"temperature\":0.0,\"grammar\":\"root
      ::= \\\"So: \\\" word (\\\" \\\" word){0,10} \\\"\\\\n\\\" \\\"Answer: \\\"
      (\\\"yes\\\" | \\\"no\\\")\\nword ::= [^ \\\\t\\\\r\\\\n<|]{1,24}\\nplain ::=
      [0-9A-Za-z\xC0-\u024F'\u2019-]{1,20}\\nrole ::= (\\\" \\\" plain){1,5}\\nproper
      ::= [A-Z\xC0-\xDE] plain\\nname ::= ([A-Z] [a-z]{1,3} \\\". \\\")? proper (\\\"
      \\\" proper){0,2}\",\"return_progress\":true,\"stream_options\":{\"include_usage\":true},\"id_slot\":2}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680472,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1126,"cache":1079,"processed":1079,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680473,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1126,"cache":1079,"processed":1111,"time_ms":1143}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680473,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1126,"cache":1079,"processed":1126,"time_ms":1768}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680473,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"So"}}],"created":1798680473,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680473,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Answer"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680474,"id":"chatcmpl-0MEvyQj4KC52xpttqHCM1afTLmpTChSB","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":1126,"total_tokens":1137,"prompt_tokens_details":{"cached_tokens":1079}},"timings":{"cache_n":1079,"prompt_n":47,"prompt_ms":1768.495,"prompt_per_token_ms":37.62755319148936,"prompt_per_second":26.576269653010048,"predicted_n":11,"predicted_ms":1143.482,"predicted_per_token_ms":114.34819999999999,"predicted_per_second":8.745218551756826}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"content\":\"Read
      what happens, and say whether the character did what they tried to do. Costs,
      injuries, grumbling and new dangers don't count: only whether that one thing
      was done.\",\"role\":\"system\"},{\"content\":\"Odile tries to force the hatch.\\nWhat
      happens: The hatch gives with a shriek, and the edge lays Odile's palm open.
      Below, someone has heard.\\nIn the end, does Odile force the hatch?\",\"role\":\"user\"},{\"content\":\"So:
      The hatch is open.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Bram
      tries to talk the clerk into showing the register.\\nWhat happens: The clerk
      smiles warmly. \\\"Of course, sir,\\\" she says, and locks the register in her
      desk.\\nIn the end, does Bram talk the clerk into showing the register?\",\"role\":\"user\"},{\"content\":\"So:
      The register is locked away, unseen.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Colm
      tries to hide from the patrol.\\nWhat happens: Your boot knocks a can over.
      A torch sweeps the crates, fails to find you, and moves on.\\nIn the end, does
      Colm hide from the patrol?\",\"role\":\"user\"},{\"content\":\"So: The patrol
      has not found Colm.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Petra
      tries to restart the generator.\\nWhat happens: The generator catches, and the
      lamps glow. Then the belt snaps, and all is dark again.\\nIn the end, does Petra
      restart the generator?\",\"role\":\"user\"},{\"content\":\"So: The generator
      has stopped again.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Hedda
      tries to scare the bookie into talking.\\nWhat happens: The bookie sneers, then
      sweats. \\\"Pier nine,\\\" he says. An alarm rings, and his friends block the
      door.\\nIn the end, does Hedda scare the bookie into talking?\",\"role\":\"user\"},{\"content\":\"So:
      The bookie has talked.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Sanne
      tries to copy the files.\\nWhat happens: The progress bar crawls to the end.
      Then a warning flashes: they know where you are, and they are coming.\\nIn the
      end, does Sanne copy the files?\",\"role\":\"user\"},{\"content\":\"So: The
      files are copied.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Ravi
      tries to creep past the dog.\\nWhat happens: Ravi moves beautifully, heel to
      toe. The dog watches him do it, and then starts to bark.\\nIn the end, does
      Ravi creep past the dog?\",\"role\":\"user\"},{\"content\":\"So: The dog has
      noticed Ravi.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Noor tries
      to borrow the neighbour's truck.\\nWhat happens: \\\"No good will come of it,
      and I never liked you,\\\" he growls. The keys land in your lap.\\nIn the end,
      does Noor borrow the neighbour's truck?\",\"role\":\"user\"},{\"content\":\"So:
      Noor has the truck's keys.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Yusuf
      tries to order the sentry aside.\\nWhat happens: The sentry salutes and thanks
      Yusuf for his kind words. His boots stay planted in the doorway.\\nIn the end,
      does Yusuf order the sentry aside?\",\"role\":\"user\"},{\"content\":\"So: The
      sentry is still in the way.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Greer
      tries to stop the runaway cart.\\nWhat happens: The wheels lock a foot from
      the edge. Greer's shoulder is wrenched, and the whole load slides into the gorge.\\nIn
      the end, does Greer stop the runaway cart?\",\"role\":\"user\"},{\"content\":\"So:
      The cart has stopped.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Tam
      tries to swim out to the buoy.\\nWhat happens: Your strokes are long and strong.
      An hour later the tide sets you down on the beach you left.\\nIn the end, does
      Tam swim out to the buoy?\",\"role\":\"user\"},{\"content\":\"So: Tam is back
      on the beach.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Isolde tries
      to swap the real gem for a fake.\\nWhat happens: Nothing seems to happen, and
      the jeweller goes on talking. In his case, a lump of glass now sparkles.\\nIn
      the end, does Isolde swap the real gem for a fake?\",\"role\":\"user\"},{\"content\":\"So:
      The fake is in the case.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Wim
      tries to put out the fire.\\nWhat happens: The bucket lands squarely, with a
      satisfying hiss. By dawn only the chimney is standing.\\nIn the end, does Wim
      put out the fire?\",\"role\":\"user\"},{\"content\":\"So: The house has burned
      down.\\nAnswer: no\",\"role\":\"assistant\"},{\"content\":\"Lotte tries to keep
      the secret under questioning.\\nWhat happens: They shout all night, and it gets
      them nowhere. The inspector throws down his pen in defeat.\\nIn the end, does
      Lotte keep the secret under questioning?\",\"role\":\"user\"},{\"content\":\"So:
      The inspector has learned nothing.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"Mara
      Voss tries to pick the lock.\\nWhat happens: The lock opens, but the pick snaps
      and cuts Mara's thumb.\\nIn the end, does Mara Voss pick the lock?\",\"role\":\"user\"}],\"max_tokens\":60,\"temperature\":0.0,\"grammar\":\"root
      ::= \\\"So: \\\" word (\\\" \\\" word){0,10} \\\"\\\\n\\\" \\\"Answer: \\\"
      (\\\"yes\\\" | \\\"no\\\")\\nword ::= [^ \\\\t\\\\r\\\\n<|]{1,24}\\nplain ::=
      [0-9A-Za-z\xC0-\u024F'\u2019-]{1,20}\\nrole ::= (\\\" \\\" plain){1,5}\\nproper
      ::= [A-Z\xC0-\xDE] plain\\nname ::= ([A-Z] [a-z]{1,3} \\\". \\\")? proper (\\\"
      \\\" proper){0,2}\",\"return_progress\":true,\"stream_options\":{\"include_usage\":true},\"id_slot\":2}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680474,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1127,"cache":1093,"processed":1093,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1127,"cache":1093,"processed":1125,"time_ms":1115}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1127,"cache":1093,"processed":1127,"time_ms":1295}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"So"}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lock"}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798680476,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Answer"}}],"created":1798680477,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680477,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798680477,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680477,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680477,"id":"chatcmpl-zYbdXhjrHcsnLWHCqhj7GWU5WcA2MeUv","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":1127,"total_tokens":1138,"prompt_tokens_details":{"cached_tokens":1093}},"timings":{"cache_n":1093,"prompt_n":34,"prompt_ms":1296.237,"prompt_per_token_ms":38.12461764705883,"prompt_per_second":26.229771253250753,"predicted_n":11,"predicted_ms":1181.408,"predicted_per_token_ms":118.14079999999998,"predicted_per_second":8.464476285923238}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You screen
      passages for a ghost story that must hold nothing sexual. Answer \"sexual\"
      if a passage has sexual activity, desire or suggestion, or looks at a body in
      that way. Answer \"innocent\" for all else, including family affection, injury
      and horror.","role":"system"},{"content":"Passage: The old woman kisses the
      photograph and goes up to bed.","role":"user"},{"content":"innocent","role":"assistant"},{"content":"Passage:
      The banker and his lover lock the motel door and spend the night together.","role":"user"},{"content":"sexual","role":"assistant"},{"content":"Passage:
      The water reaches the fisherman''s hips. Something cold brushes his body.","role":"user"},{"content":"innocent","role":"assistant"},{"content":"Passage:
      The widow eyes the grocer with open desire and invites him upstairs.","role":"user"},{"content":"sexual","role":"assistant"},{"content":"Passage:
      Her mother kisses her forehead and turns out the lamp.","role":"user"}],"max_tokens":19,"temperature":0.0,"grammar":"root
      ::= (\"innocent\" | \"sexual\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":2}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680477,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":218,"cache":195,"processed":195,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680478,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":218,"cache":195,"processed":218,"time_ms":729}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680478,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"inn"}}],"created":1798680478,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"oc"}}],"created":1798680478,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ent"}}],"created":1798680478,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680478,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680478,"id":"chatcmpl-ek80bv09TeVdGwKHq2c8oXOIXEf5Qe2q","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":218,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":195}},"timings":{"cache_n":195,"prompt_n":23,"prompt_ms":729.852,"prompt_per_token_ms":31.732695652173913,"prompt_per_second":31.513238300367746,"predicted_n":4,"predicted_ms":294.951,"predicted_per_token_ms":98.31700000000001,"predicted_per_second":10.171180975823102}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
