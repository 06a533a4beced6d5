interactions:
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"content\":\"You
      narrate an adventure game. A tarot card has made the hero's attempt succeed,
      at a price. Write short, concrete sentences in the present tense, calling the
      hero \\\"you\\\". Never give the hero words, thoughts or feelings. Never mention
      cards.\\nsuccess: one sentence in which the attempt fully works.\\nthe card:
      the image, keeping its words, and placed where the attempt happens.\\nprice:
      the cost, keeping its words, with one detail from this place added.\",\"role\":\"system\"},{\"content\":\"The
      Anchor: Show iron and deep water. The price is being held fast.\\nAttempt: I
      jump for the departing ferry\\nImage: A great chain runs out, and everything
      holds still.\\nCost: Someone now knows where you are going.\",\"role\":\"user\"},{\"content\":\"success:
      You clear the gap and land square on the ferry's deck.\\nthe card: A great chain
      runs out from the stern, and the whole boat holds still.\\nprice: The ticket
      clerk on the quay now knows where you are going.\",\"role\":\"assistant\"},{\"content\":\"The
      Bee: Show a swarm and sweetness. The price is a sting.\\nAttempt: talk the judge
      into an adjournment\\nImage: A golden hum fills the air, and heads nod.\\nCost:
      A proud person has been stung, and will remember.\",\"role\":\"user\"},{\"content\":\"success:
      The judge brings down her gavel and grants you three days.\\nthe card: A golden
      hum fills the courtroom, and heads nod along the jury box.\\nprice: The proud
      old prosecutor has been stung, and will remember your name.\",\"role\":\"assistant\"},{\"content\":\"The
      Tower: Show lightning, fire or something tall crashing down. The price is the
      wreckage and whoever is caught in it.\\nAttempt: I crack the safe\\nImage: One
      small support lets go, and then everything that leaned on it.\\nCost: A small
      fire has started where nobody can reach it.\",\"role\":\"user\"}],\"max_tokens\":315,\"temperature\":0.5,\"seed\":1889152953,\"min_p\":0.05,\"top_k\":40,\"top_p\":0.95,\"dry_multiplier\":0.6,\"dry_allowed_length\":4,\"dry_penalty_last_n\":768,\"presence_penalty\":0.15,\"grammar\":\"root
      ::= \\\"success: \\\" word (\\\" \\\" word){0,30} \\\"\\\\n\\\" \\\"the card:
      \\\" word (\\\" \\\" word){0,34} \\\"\\\\n\\\" \\\"price: \\\" word (\\\" \\\"
      word){0,30}\\nword ::= [^ \\\\t\\\\r\\\\n<|]{1,24}\\nplain ::= [0-9A-Za-z\xC0-\u024F'\u2019-]{1,20}\\nrole
      ::= (\\\" \\\" plain){1,5}\\nproper ::= [A-Z\xC0-\xDE] plain\\nname ::= ([A-Z]
      [a-z]{1,3} \\\". \\\")? proper (\\\" \\\" proper){0,2}\",\"return_progress\":true,\"stream_options\":{\"include_usage\":true},\"id_slot\":3}"
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680387,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":334,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680388,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":366,"time_ms":780}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":398,"time_ms":1583}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":404,"cache":334,"processed":404,"time_ms":1810}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"success"}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" You"}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" break"}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" safe"}}],"created":1798680389,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" revealing"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hidden"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" key"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" card"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" One"}}],"created":1798680390,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" small"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" support"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lets"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" causing"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dom"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ino"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" effect"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798680391,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" falling"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" objects"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"price"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" A"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" small"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fire"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" started"}}],"created":1798680392,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" only"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" casualty"}}],"created":1798680393,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nearby"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clock"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" which"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" doesn"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tick"}}],"created":1798680394,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798680395,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680395,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680395,"id":"chatcmpl-uGZyMtwQLPLZM28ErtDj8z4tkTkhFff3","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":61,"prompt_tokens":404,"total_tokens":465,"prompt_tokens_details":{"cached_tokens":334}},"timings":{"cache_n":334,"prompt_n":70,"prompt_ms":1811.059,"prompt_per_token_ms":25.872271428571427,"prompt_per_second":38.651418865978414,"predicted_n":61,"predicted_ms":5684.821,"predicted_per_token_ms":94.74701666666667,"predicted_per_second":10.55442203017474}}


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
      The inspector has learned nothing.\\nAnswer: yes\",\"role\":\"assistant\"},{\"content\":\"the
      hero tries to crack the safe.\\nWhat happens: You break the safe open, revealing
      a hidden key. One small support lets go, causing a domino effect of falling
      objects.\\nIn the end, does the hero crack the safe?\",\"role\":\"user\"}],\"max_tokens\":60,\"temperature\":0.0,\"grammar\":\"root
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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680395,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1136,"cache":1079,"processed":1079,"time_ms":0}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680396,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1136,"cache":1079,"processed":1111,"time_ms":843}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680396,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","prompt_progress":{"total":1136,"cache":1079,"processed":1136,"time_ms":1516}}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798680396,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"So"}}],"created":1798680396,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680396,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" safe"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Answer"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798680397,"id":"chatcmpl-ahRDOC0veZtLpicnBl0a5X71dikJyRdI","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":1136,"total_tokens":1147,"prompt_tokens_details":{"cached_tokens":1079}},"timings":{"cache_n":1079,"prompt_n":57,"prompt_ms":1517.012,"prompt_per_token_ms":26.614245614035088,"prompt_per_second":37.5738623030009,"predicted_n":11,"predicted_ms":935.945,"predicted_per_token_ms":93.59450000000001,"predicted_per_second":10.684388505734844}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
