- id: mw.glass-skeleton
  kind: rule
  title: The Glass Skeleton
  status: book
  text: >-
    The Glass Skeleton is the fixed outline that every game follows: four seasons of three scenes.
    For each scene it gives a purpose, a play style, whether a Key NPC appears and with what
    disposition, and how it follows the scene before. It is called glass because nothing in it is
    secret: everyone may read it. It sets the pace and removes any need for preparation or a game
    master, while the players invent the details.
  gist: The open outline that gives each of the twelve scenes its purpose.
  asks:
    - what is the glass skeleton
    - why is it called glass
    - is the plot secret
    - can players read ahead in the outline
    - do we need to prepare anything
    - how is the story structured
    - is every game the same
    - do we have to follow the framework
    - are we allowed to know which scenes are coming
    - is there a fixed plot
    - is the plot fixed in advance
    - is reading the outline a spoiler
    - do I need to prepare anything

- id: mw.seasons
  kind: rule
  title: Seasons and their suits
  status: book
  text: >-
    The game covers one year in four sessions, each a season with its own suit. Season 1 is summer
    (hearts): June, July and August. Season 2 is autumn or fall (diamonds): September, October and
    November. Season 3 is winter (spades): December, January and February. Season 4 is spring
    (clubs): March, April and May.
  gist: Summer is hearts, autumn diamonds, winter spades and spring clubs, in that order.
  asks:
    - which season do we start in
    - what order are the seasons played in
    - which suit goes with which season
    - what suit is winter
    - which season is hearts
    - what months are in spring
    - which season is last
    - what time of year is the second session
    - diamonds stands for which time of year
    - does the year begin in January
    - what time of year is each game night
    - which months belong to which session

- id: mw.season-titles
  kind: rule
  title: The four season titles
  status: book
  text: >-
    Each season has a title. Summer, the first: The Darkness on the Edge of Town. Autumn, the
    second: To Know Fear. Winter, the third: The Danger Inherent. Spring, the fourth: Return to the
    End. The book labels these as scenes, but they name the seasons.
  gist: Each season has a title, from The Darkness on the Edge of Town onward.
  asks:
    - what are the seasons called
    - what are the names of the four chapters or acts
    - what is To Know Fear
    - what's the title of the first session
    - which one is The Danger Inherent
    - what are the scene names
    - what's the name of the second, third or fourth session

- id: mw.story-time
  kind: rule
  title: Time within the story
  status: book
  text: >-
    A session can cover as much or as little story time as the players like, from a single night to
    many weeks. It only has to stay within its own season and follow the Glass Skeleton.
  gist: A session may cover a day or weeks, within its one season.
  asks:
    - how much in-game time passes in a session
    - can we skip ahead days or weeks
    - does a session have to cover the whole three months
    - can a whole season happen in one night
    - are time jumps allowed
    - how long are the characters stuck in the town
    - can all of autumn take place over a few days
    - how much time goes by between scenes
    - can we do a time jump
    - how many days pass for the characters in a session

- id: mw.scene-length
  kind: rule
  title: A scene lasts 40 minutes
  status: book
  text: >-
    Each scene ends after 40 minutes of play, and three scenes make a two-hour session. Narrators
    should watch the time and steer toward some resolution, so that the scene doesn't simply break
    off. Played cards then return to their players.
  gist: A scene ends after 40 minutes, and the Narrator should steer it to a close.
  asks:
    - how long is a scene
    - when does a scene end
    - how many minutes per scene
    - how do we wrap up a scene
    - is there a time limit on scenes
    - when do we cut to the next scene
    - what do we do when the forty minutes are up
    - how do we know when to cut to the next part
    - when is a scene over

- id: mw.scene-owed
  kind: rule
  title: A scene that still owes something
  status: house
  text: >-
    Some scenes require something: a Key NPC, or the Adversary's weakness. If it is still missing at
    30 minutes, the table is warned. If it is missing at 40, the scene stays open until it has been
    supplied.
  gist: A scene stays open past its time until what it requires has been supplied.
  asks:
    - time is up but we haven't introduced the required NPC
    - can a scene run over forty minutes
    - why won't the scene end
    - what if we forgot to reveal the weakness before time ran out
    - forty minutes have gone and there's still no key NPC, do we end anyway
    - time is up but the required thing hasn't happened
    - why won't the scene close

- id: mw.scene-1-1
  kind: rule
  title: 'Season 1, scene 1 (summer): a strange new world'
  status: book
  text: >-
    Summer's first scene, which opens the game. Purpose: to bring the characters into the strange
    new version of their town. Play style: exploring, discovering and escaping. Key NPC: none.
    Set-up: it begins just after they have fled the Ancient.
  gist: The friends, fresh from the Ancient, enter a town gone strange.
  asks:
    - what happens in season 1 scene 1
    - what's the first scene of summer
    - how does the game open
    - where does the story begin
    - is there an NPC in the very first scene
    - what's the opening scene about
    - what are we supposed to do first
    - what happens right at the start
    - where does the story open

- id: mw.scene-1-2
  kind: rule
  title: 'Season 1, scene 2 (summer): a stranger''s task'
  status: book
  text: >-
    Summer's second scene. Purpose: the characters are set a task by a stranger. Play style: a goal
    to achieve, with a reward for success and a punishment for failure. Key NPC: required, friendly
    and offering help, so of positive disposition. Set-up: it follows scene 1, directly or after a
    gap.
  gist: A friendly stranger sets the friends a task.
  asks:
    - what happens in season 1 scene 2
    - what's the second scene of summer
    - when does the stranger give us a task or quest
    - when do we meet the first key NPC
    - is the stranger friendly
    - what's the middle scene of the first session

- id: mw.scene-1-3
  kind: rule
  title: 'Season 1, scene 3 (summer): the Adversary''s mark'
  status: book
  text: >-
    Summer's third and last scene. Purpose: to show what the Adversary is doing to Merryweather.
    Play style: investigating a crime scene, gathering clues, hide and seek. Key NPC: the Narrator's
    choice, but no card is played for the Adversary yet, and it isn't seen. Set-up: it follows scene
    2, directly or after a gap.
  gist: The friends find what the unseen Adversary has done to the town.
  asks:
    - what happens in season 1 scene 3
    - what's the third scene of summer
    - how does the first session end
    - which scene is the crime scene investigation
    - when do we see the adversary's effect on the town
    - when do we gather clues

- id: mw.scene-2-1
  kind: rule
  title: 'Season 2, scene 1 (autumn): the town''s secrets'
  status: book
  text: >-
    Autumn's (fall's) first scene. Purpose: to teach the players about the town and its oddities.
    Play style: discovery, and secrets coming out. Key NPC: required, of positive disposition.
    Set-up: it follows summer's last scene, directly or after a gap.
  gist: The friends learn the town's peculiarities from a helpful Key NPC.
  asks:
    - what happens in season 2 scene 1
    - what's the first scene of autumn
    - how does fall open
    - how does the second session start
    - when do we learn about the town's secrets and quirks

- id: mw.scene-2-2
  kind: rule
  title: 'Season 2, scene 2 (autumn): calling the outside world'
  status: book
  text: >-
    Autumn's (fall's) second scene. Purpose: the characters try to make contact with the world
    outside. Play style: circumstances that defeat them, dread and claustrophobia. Key NPC: the
    Narrator's choice. Set-up: it follows autumn's first scene, directly or after a gap.
  gist: The friends try to reach the outside world, and feel the town close in.
  asks:
    - what happens in season 2 scene 2
    - what's the second scene of autumn
    - what's the middle scene of fall, the second session
    - when do we try to contact the outside world
    - can we call for help or leave town
    - which scene is about dread and claustrophobia
    - when do we try to call for help from outside
    - which part is about getting out of town

- id: mw.scene-2-3
  kind: rule
  title: 'Season 2, scene 3 (autumn): the Adversary revealed'
  status: book
  text: >-
    Autumn's (fall's) third and last scene. Purpose: the Adversary is revealed. Play style:
    surprise, conflict, ambush and discovery. Key NPC: required, of negative disposition; it is the
    Adversary itself, which now gets its face card. Set-up: it follows directly on autumn's second
    scene.
  gist: The Adversary shows itself, and is given its face card.
  asks:
    - what happens in season 2 scene 3
    - what's the third scene of autumn
    - what's the last scene of fall
    - how does the second session end
    - in which scene is the adversary revealed

- id: mw.scene-3-1
  kind: rule
  title: 'Season 3, scene 1 (winter): a journey for knowledge'
  status: book
  text: >-
    Winter's first scene. Purpose: a journey to find out about the Adversary. Play style: a quest,
    slaying monsters, reconnaissance. Key NPC: the Narrator's choice. Set-up: it follows autumn's
    last scene, directly or after a gap.
  gist: The friends set out to learn about the Adversary.
  asks:
    - what happens in season 3 scene 1
    - what's the first scene of winter
    - how does the third session start
    - which scene is the quest or journey to learn about the enemy
    - when is there monster slaying and scouting

- id: mw.scene-3-2
  kind: rule
  title: 'Season 3, scene 2 (winter): the chase'
  status: book
  text: >-
    Winter's second scene. Purpose: to escape from the Adversary. Play style: a chase, hide and
    seek, ambush. Key NPC: the Narrator's choice. Set-up: it follows directly on winter's first
    scene.
  gist: The Adversary hunts the friends, and they must get away.
  asks:
    - what happens in season 3 scene 2
    - what's the second scene of winter
    - what's the middle scene of the third session
    - which scene is the chase
    - in which scene do we run from the adversary

- id: mw.scene-3-3
  kind: rule
  title: 'Season 3, scene 3 (winter): how to destroy it'
  status: book
  text: >-
    Winter's third and last scene. Purpose: the characters learn how the Adversary can be destroyed.
    Play style: an NPC's explanation, a history lesson, a prophecy. Key NPC: required, someone who
    knows about the Adversary, with the disposition that the Narrator chooses. Set-up: soon after
    winter's second scene.
  gist: Someone who knows the Adversary tells the friends its weakness.
  asks:
    - what happens in season 3 scene 3
    - what's the third scene of winter
    - how does the third session end
    - which scene has the prophecy or history lesson
    - who tells us how to destroy the adversary

- id: mw.scene-4-1
  kind: rule
  title: 'Season 4, scene 1 (spring): making a plan'
  status: book
  text: >-
    Spring's first scene. Purpose: to plan the next move. Play style: preparing, gathering
    resources, a quest for an object. Key NPC: required, of negative disposition, who tries to
    thwart the characters. Set-up: it follows winter's last scene, directly or after a gap.
  gist: The friends prepare, while a hostile Key NPC hinders them.
  asks:
    - what happens in season 4 scene 1
    - what's the first scene of spring
    - how does the final session start
    - when do we plan and gather supplies
    - which scene has an NPC who gets in our way

- id: mw.scene-4-2
  kind: rule
  title: 'Season 4, scene 2 (spring): back to the Ancient'
  status: book
  text: >-
    Spring's second scene. Purpose: the return to the Ancient. Play style: setting traps and
    exploring. Key NPC: the Narrator's choice. Set-up: it follows spring's first scene, directly or
    after a gap.
  gist: The friends return to the Ancient, explore it and set their traps.
  asks:
    - what happens in season 4 scene 2
    - what's the second scene of spring
    - what's the middle scene of the last session
    - when do we go back to the mansion on the island
    - which scene is for setting traps
    - what comes just before the showdown
    - when do the friends row back to the Ancient

- id: mw.scene-4-3
  kind: rule
  title: 'Season 4, scene 3 (spring): the show-down'
  status: book
  text: >-
    Spring's third scene, the last of the game. Purpose: the final show-down with the Adversary, in
    the Ancient. Play style: conflict and the end-game. Key NPC: the Narrator's choice. Set-up: it
    follows immediately on spring's second scene.
  gist: The friends face the Adversary in the Ancient, to destroy it or be destroyed.
  asks:
    - what happens in season 4 scene 3
    - what's the third scene of spring
    - what's the last scene of the game
    - when is the final showdown or boss fight
    - which scene is the climax
    - what is the final, twelfth scene for
