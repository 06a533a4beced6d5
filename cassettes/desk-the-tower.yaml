interactions:
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"You narrate
      an adventure game. A tarot card has made the hero''s attempt succeed, at a price.
      Write short, concrete sentences in the present tense, calling the hero \"you\".
      Never give the hero words, thoughts or feelings. Never mention cards.\nsuccess:
      one sentence in which the attempt fully works.\nthe card: the image, keeping
      its words, and placed where the attempt happens.\nprice: the cost, keeping its
      words, with one detail from this place added.","role":"system"},{"content":"The
      Anchor: Show iron and deep water. The price is being held fast.\nAttempt: I
      jump for the departing ferry\nImage: A great chain runs out, and everything
      holds still.\nCost: Someone now knows where you are going.","role":"user"},{"content":"success:
      You clear the gap and land square on the ferry''s deck.\nthe card: A great chain
      runs out from the stern, and the whole boat holds still.\nprice: The ticket
      clerk on the quay now knows where you are going.","role":"assistant"},{"content":"The
      Bee: Show a swarm and sweetness. The price is a sting.\nAttempt: talk the judge
      into an adjournment\nImage: A golden hum fills the air, and heads nod.\nCost:
      A proud person has been stung, and will remember.","role":"user"},{"content":"success:
      The judge brings down her gavel and grants you three days.\nthe card: A golden
      hum fills the courtroom, and heads nod along the jury box.\nprice: The proud
      old prosecutor has been stung, and will remember your name.","role":"assistant"},{"content":"The
      Tower: Show lightning, fire or something tall crashing down. The price is the
      wreckage and whoever is caught in it.\nAttempt: I crack the safe\nImage: One
      small support lets go, and then everything that leaned on it.\nCost: A small
      fire has started where nobody can reach it.","role":"user"}],"max_tokens":309,"temperature":0.5,"seed":1889152953,"min_p":0.05,"top_k":40,"top_p":0.95,"dry_multiplier":0.6,"dry_allowed_length":4,"dry_penalty_last_n":768,"presence_penalty":0.15,"grammar":"root
      ::= \"success: \" word (\" \" word){0,27} \"\\n\" \"the card: \" word (\" \"
      word){0,33} \"\\n\" \"price: \" word (\" \" word){0,29}\nword ::= [^ \\t\\r\\n<|]{1,24}","return_progress":true,"stream_options":{"include_usage":true},"id_slot":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175535,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":334,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175535,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":366,"time_ms":377}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175536,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":398,"time_ms":846}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175536,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":404,"time_ms":1070}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175536,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"success"}}],"created":1798175536,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798175536,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" You"}}],"created":1798175536,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bypass"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" security"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" access"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" safe"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798175537,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" card"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" One"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" small"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" support"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lets"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sending"}}],"created":1798175538,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" chain"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reaction"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" falling"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" objects"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"price"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798175539,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" A"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" small"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fire"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" started"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" corner"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798175540,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contained"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" people"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798175541,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shaken"}}],"created":1798175542,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798175542,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cautious"}}],"created":1798175542,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798175542,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175542,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175542,"id":"chatcmpl-bjlFP7NwQduDCrW3N0ubuybTK2Kn6fkA","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":55,"prompt_tokens":404,"total_tokens":459,"prompt_tokens_details":{"cached_tokens":334}},"timings":{"cache_n":334,"prompt_n":70,"prompt_ms":1071.043,"prompt_per_token_ms":15.300614285714284,"prompt_per_second":65.35685308619729,"predicted_n":55,"predicted_ms":5706.866,"predicted_per_token_ms":105.68270370370371,"predicted_per_second":9.462286305653576}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"content":"Say how a character''s
      attempt ends: \"succeeded\", \"succeeded, with trouble\" (it was done, but there
      is a cost or a new danger) or \"failed\" (it was not done, or was undone).","role":"system"},{"content":"Attempt:
      Odile tries to force the hatch.\nWhat happens: The hatch gives with a shriek,
      and the edge lays Odile''s palm open. Below, someone has heard.\nDid the attempt
      to force the hatch succeed or fail?","role":"user"},{"content":"succeeded, with
      trouble","role":"assistant"},{"content":"Attempt: Bram tries to talk the clerk
      into showing the register.\nWhat happens: The clerk smiles warmly. \"Of course,
      sir,\" she says, and locks the register in her desk.\nDid the attempt to talk
      the clerk into showing the register succeed or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Colm tries to hide from the patrol.\nWhat happens: Your boot knocks a can over.
      A torch sweeps the crates, fails to find you, and moves on.\nDid the attempt
      to hide from the patrol succeed or fail?","role":"user"},{"content":"succeeded","role":"assistant"},{"content":"Attempt:
      Petra tries to restart the generator.\nWhat happens: The generator catches,
      and the lamps glow. Then the belt snaps, and all is dark again.\nDid the attempt
      to restart the generator succeed or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Hedda tries to scare the bookie into talking.\nWhat happens: The bookie sneers,
      then sweats. \"Pier nine,\" he says. An alarm rings, and his friends block the
      door.\nDid the attempt to scare the bookie into talking succeed or fail?","role":"user"},{"content":"succeeded,
      with trouble","role":"assistant"},{"content":"Attempt: Ravi tries to creep past
      the dog.\nWhat happens: Ravi is halfway across when the gravel shifts. The dog
      is up at once, barking.\nDid the attempt to creep past the dog succeed or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Sanne tries to copy the files.\nWhat happens: The progress bar crawls to the
      end. Then a warning flashes: they know where you are, and they are coming.\nDid
      the attempt to copy the files succeed or fail?","role":"user"},{"content":"succeeded,
      with trouble","role":"assistant"},{"content":"Attempt: Yusuf tries to order
      the sentry aside.\nWhat happens: The sentry only grins and folds his arms. He
      seems to be enjoying himself.\nDid the attempt to order the sentry aside succeed
      or fail?","role":"user"},{"content":"failed","role":"assistant"},{"content":"Attempt:
      Greer tries to stop the runaway cart.\nWhat happens: The wheels lock a foot
      from the edge. Greer''s shoulder is wrenched and bleeding, and the riders are
      closing in.\nDid the attempt to stop the runaway cart succeed or fail?","role":"user"},{"content":"succeeded,
      with trouble","role":"assistant"},{"content":"Attempt: the hero tries to crack
      the safe.\nWhat happens: You bypass the security and access the safe. One small
      support lets go, sending a chain reaction of falling objects.\nDid the attempt
      to crack the safe succeed or fail?","role":"user"}],"max_tokens":34,"temperature":0.0,"grammar":"root
      ::= (\"succeeded\" | \"succeeded, with trouble\" | \"failed\")","return_progress":true,"stream_options":{"include_usage":true},"id_slot":2}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175542,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":708,"cache":654,"processed":654,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175542,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":708,"cache":654,"processed":686,"time_ms":327}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":708,"cache":654,"processed":708,"time_ms":588}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ucceeded"}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trouble"}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798175543,"id":"chatcmpl-hA6L0p1uoPj5q7TuW02JHLQs5ozXflTP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":708,"total_tokens":714,"prompt_tokens_details":{"cached_tokens":654}},"timings":{"cache_n":654,"prompt_n":54,"prompt_ms":589.016,"prompt_per_token_ms":10.907703703703703,"prompt_per_second":91.67832452768687,"predicted_n":6,"predicted_ms":471.412,"predicted_per_token_ms":94.2824,"predicted_per_second":10.606433438266317}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
