# The showcase of version 2. Play it before you read on: this file holds every answer.
#
# Each scene is drawn on 800 by 500. An overlay's viewBox is its spot in those units, so all the
# drawings of one scene share their coordinates.

version: 2
id: daybreak-five-more-minutes
title: Five More Minutes
author: the escape-author project
language: en
minutes: 30
cover:
  path: daybreak-pictures/cover.svg
  alt: The Sun, in a nightcap, fast asleep on a cloud above a dark village.
intro: >-
  The last call on your milk round is the cottage on the cloud. Every day you ride up on the mist,
  leave one pint and one egg, and slide home on the first sunbeam.


  Today there is no sunbeam. There is, from an upstairs window, *snoring*.
credits: >-
  Written and drawn by a language model for the **escape-author** project.
  No Sun was woken before he was ready, apart from the one.
theme: {background: "#1b1838", text: "#fbf0dc", accent: "#ffc857", font: serif}
words:
  page_begin: Put down the crate
  page_minutes:
    one: Sunrise is due in {count} minute.
    other: Sunrise is due in {count} minutes.
  page_time_up: The morning is now officially late. Carry on; nobody is awake to notice.
  page_won: Good morning
  page_lost: Outlook poor
  page_bag_empty: Only fluff
  nothing: Nothing comes of it, though it passes the time.
  no_craft: You hold the two together. They have nothing to say to each other.
  verbs: {try: [uncork], examine: [weigh], use: [fry, cook, lay out]}

counters:
  sand: {max: 20}
  dream: {max: 2, wraps: true}

timers:
- name: snooze
  steps: 5
  requires: item, Sun, awake
  trigger: change_state, item, Sun, asleep
  reward:
  - {requires: "at, bedroom", text: "Before your eyes, the Sun slides back under the quilt. It will take another crow."}
  - text: The snoring starts again. The Sun has had his five minutes, and it will take another crow.

scenes:
- name: doorstep
  aliases: [outside, garden]
  image:
    path: daybreak-pictures/doorstep.svg
    alt: A crooked cottage on a cloud at night, with a well on the left and a ladder on the right. A village lies far below.
  desc: >-
    A cottage, a well, and a quarter of an acre of cloud. Past the edge is a mile of cold air, and at
    the bottom of that is your breakfast.
  scene_relations:
    Go into the kitchen:
      to: kitchen
      requires: item, front door, open
      neg_reward: The front door is shut, and waiting for its word.
      spot: [43, 51, 14, 31]
    Climb the ladder: {to: roof, spot: [67, 28, 12, 54]}
  items:
  - name: note
    aliases: [letter]
    position: pinned by the door
    spot: [32, 54, 11, 18]
    desc: It is addressed to *The Milk*.
    examine: >-
      "Gone to my sister Dusk's. Be a dear and get him up. You will need to **paint the sky**,
      **balance the bed** and **wake the Sun**, and then pull the big lever. Do the waking last: he
      never stays awake for long. Feed the cat. *Dawn.*"
  - name: front door
    aliases: [door, knocker]
    spot: [44, 52, 12, 29]
    requires: not, item, front door, open
    states:
    - name: shut
      image: {path: daybreak-pictures/door.svg, alt: A green door with a brass knocker., overlay: true}
      desc: >-
        The knocker clears its throat. "We make it here fresh every night, but no one has ever had
        it. By the time it arrives, it is called something else. Eight letters. What is it?"
      neg_reward: '"Made here nightly," says the knocker, "and called something else when it arrives. Eight letters. Well?"'
      replies:
        input, DAYBREAK: '"Eight letters, I grant you. But people *have* had daybreak. Some of them twice a week."'
        input, SUNSHINE: '"People have had sunshine," says the knocker. "Not round here, but they have."'
        input, MORNING: '"Warm. But which morning? Not this one, and not yesterday''s."'
        input, TODAY: '"That is what it is called when it *arrives*."'
        input, MILK: '"Yes, I know who you are."'
        apply, milk bottle: '"I cannot be bribed," says the knocker. "I have no stomach for it."'
        apply, egg: You are a professional. You do not egg the customers.
      transitions:
        wait_for: input, TOMORROW
        clues: item, front door
        trigger: change_state, open
        reward: '"And tomorrow, and tomorrow," sighs the knocker, who once hoped to act. The door swings in.'
        hints:
        - The knocker's riddle is about time.
        - When it gets here, it is called *today*.
    - {name: open, desc: It stands open.}
  - name: well
    aliases: [water, tide]
    spot: [4, 40, 23, 48]
    desc:
    - {requires: "item, Moon, full", text: "It is high tide, and the sea is slopping at the brim."}
    - {requires: "has, hamper", text: &ebb The tide is out.}
    - {requires: "has, pet storm", text: *ebb}
    - text: It has no rope. Far down, something made of wicker is afloat.
    examine:
    - {requires: "item, Moon, full", text: A very small crab looks at you as if this were your doing. It is.}
    - text: >-
        It smells of salt. There is seaweed right up to the brim, and a painted line there marked
        HIGH TIDE.
    neg_reward:
    - {requires: "item, Moon, full", text: You dabble a hand in the high tide. It is perishing.}
    - text: You cannot reach that far down. The water smells of the sea, so perhaps it could come up to you.
    replies:
      apply, tongs:
      - {requires: "item, Moon, full", text: Whatever floats is in reach of your hands now.}
      - text: They are short by about forty feet. The water would have to come up to you.
      apply, egg: You wish it were morning. You keep the egg.
  - name: village
    aliases: [edge]
    position: far below
    spot: [80, 74, 20, 26]
    desc: One window is lit. That is the baker, wondering.
    neg_reward: It is a mile down. You will wait for the sunbeam, thank you.
  tools:
  - name: milk bottle
    aliases: [milk, bottle, pint, lantern]
    spot: [33, 78, 10, 19]
    reusable: true
    states:
    - name: full
      image: {path: daybreak-pictures/milk.svg, alt: A full bottle of milk., overlay: true}
      desc: One pint, gold top, in good thick glass.
      replies:
        craft, star: Not while there is milk in it. That is how the Milky Way happened.
        craft, egg: This is no time for custard.
        craft, frying pan: Hot milk would only make everyone sleepier.
    - name: empty
      image: {path: daybreak-pictures/bottle.svg, alt: An empty milk bottle.}
      desc: Clear, thick glass, with room inside for something small and bright.
      wait_for: star
      hints:
      - A star gives a fine light, but it needs something to be carried in.
      - You have an empty that would make a lantern.
    - name: lantern
      image: {path: daybreak-pictures/lantern.svg, alt: A milk bottle with a star shining in it.}
      desc: One pint of starlight. It makes a lantern that would comfort anyone in the dark.
  - name: egg
    spot: [57, 81, 10, 16]
    image: {path: daybreak-pictures/egg.svg, alt: A brown egg., overlay: true}
    desc: Large, brown and raw. It is the Sun's standing order, though he never eats it.
  - name: hamper
    aliases: [basket, picnic, picnic basket]
    position: bobbing at the top of the well
    spot: [9, 55, 13, 17]
    requires: item, Moon, full
    image: {path: daybreak-pictures/hamper.svg, alt: A wicker hamper with a checked cloth., overlay: true}
    desc: Checked cloth, sandwiches, lemonade. All that a perfect picnic needs, if the weather holds.

- name: roof
  theme: {background: "#151a3d", accent: "#c9d4ff"}
  image:
    path: daybreak-pictures/roof.svg
    alt: A tiled roof among the stars, with a washing line strung from the chimney to a pole.
  desc:
  - requires: item, Moon, new
    text: With the Moon's blind right down, small stars have come out all over the back of the sky.
  - text: >-
      You are round the back of the sky, where the pegs show. The moonlight drowns all but the
      biggest stars.
  scene_relations:
    Climb down: {to: doorstep, spot: [2, 74, 16, 26]}
  items:
  - name: Moon
    aliases: [blind, cord]
    spot: [4, 4, 27, 54]
    states:
    - name: half
      image: {path: daybreak-pictures/moon-half.svg, alt: A half Moon with a pull cord., overlay: true}
      desc: He is a half Moon just now. It is done with a blind, and the cord hangs within reach.
      neg_reward: &moon '"I only do the one trick," says the Moon. "Pull the cord."'
      replies: &moon_replies
        apply, milk bottle:
        - {requires: "tool, milk bottle, lantern", text: '"A night light," says the Moon wistfully. "Ask me when I come off shift."'}
        - text: '"People keep trying to make me into cheese," says the Moon. "No."'
        apply, tongs: '"Ow," says the Moon.'
      transitions:
        wait_for: click
        trigger: change_state, crescent
        reward: You pull the cord, and he wanes to a crescent. "Slimming, isn't it?"
        hints: &moon_hints
        - The Moon has four faces, and two of them change something.
        - Small stars show best with no Moon at all. The tide is highest when he is full.
    - name: crescent
      image: {path: daybreak-pictures/moon-crescent.svg, alt: A crescent Moon with a pull cord., overlay: true}
      desc: He is a crescent. The cord has further to go.
      neg_reward: *moon
      replies: *moon_replies
      transitions:
        wait_for: click
        trigger: change_state, new
        reward: The Moon goes dark, and small stars appear. "Don't be long," he whispers. "I don't like the dark."
        hints: *moon_hints
    - name: new
      image: {path: daybreak-pictures/moon-new.svg, alt: "A dark Moon, with two worried eyes.", overlay: true}
      desc: He is a new Moon, and humming to keep his spirits up. The cord is at full stretch.
      neg_reward: *moon
      replies: *moon_replies
      transitions:
        wait_for: click
        trigger: change_state, full
        reward: The blind flies up with a clatter. Full Moon! Down by the doorstep, the well goes *glug*.
        hints: *moon_hints
    - name: full
      image: {path: daybreak-pictures/moon-full.svg, alt: "A full Moon, beaming.", overlay: true}
      desc: He is full, and pulling at every drop of water for miles. The cord hangs slack.
      neg_reward: *moon
      replies: *moon_replies
      transitions:
        wait_for: click
        trigger: change_state, half
        reward: You pull him down to a half. Below, the water in the well sinks with a sigh.
        hints: *moon_hints
  - name: small stars
    aliases: [stars, constellation, letters]
    spot: [34, 4, 52, 22]
    requires: item, Moon, new
    image: {path: daybreak-pictures/small-stars.svg, alt: "Stars that spell SNOOPS, in mirror letters.", overlay: true}
    desc: From where you stand they spell SNOOPS, with every letter facing the wrong way.
    neg_reward: They spell SNOOPS, in mirror letters. They were hung to be read from the other side.
  - name: laundry list
    aliases: [list, chimney]
    position: on the chimney
    spot: [29, 60, 13, 24]
    desc: It is in Dawn's writing.
    examine: >-
      "Rinse Plough. Let out Orion's belt. Peg out new cellar password in the *small* stars, where the
      Moon will hide it. Must read properly **from the village**."
  - name: low star
    aliases: [star, washing line, line]
    position: on the washing line
    spot: [48, 44, 13, 24]
    image: {path: daybreak-pictures/star.svg, alt: A bright gold star., overlay: true}
    desc: It is the size of a sugar lump, very bright, and far too hot for fingers.
    neg_reward: It twinkles at you, at about five thousand degrees. You need something to pick it up with.
    replies:
      apply, milk bottle: The right home for it, perhaps. But it is pegged on tight, and too hot to pull off by hand.
      apply, frying pan: It is hot enough, but it would only burn a very small hole. Cook on the stove.
      apply, egg: You singe one freckle of the shell.
    transitions:
      wait_for: apply, tongs
      trigger: become_tool, star
      reward: One lump. It comes off the line with a *tink*.
      hints:
      - The low star on the roof would make a good light, if you could pick it up.
      - What do polite people pick up sugar lumps with? Try the kitchen.
  - name: weathercock
    aliases: [cock, cockerel, rooster, bird]
    spot: [73, 28, 23, 46]
    image: {path: daybreak-pictures/weathercock.svg, alt: A copper cockerel with his beak in the air., overlay: true}
    desc: >-
      "I crow when I see the Sun, and not before. Round, golden, coming up through a bank of white.
      One cannot mistake it." He is extremely short-sighted.
    examine: >-
      He will not crow until the Sun is up, and the Sun will not get up until he crows. It is a
      chicken-and-something problem.
    neg_reward: '"Is that round and golden, with white all about it? Then kindly take it away."'
    replies:
      apply, egg: '"Brown," he says, peering, "and pointed. I daresay it is golden *inside*, but I go by appearances."'
      apply, star: '"Too small, and it has corners."'
      apply, tongs: '"Unhand me!" You get no crow, only a creak.'
      apply, pet storm: '"I have been struck by better than that."'
      apply, milk bottle:
      - {requires: "tool, milk bottle, lantern", text: '"A star in a bottle. I was not cast yesterday. The Sun is *round*."'}
      - text: '"That is a bottle. I am short-sighted, not a fool."'
      apply, frying pan:
      - {requires: "tool, frying pan, raw", text: 'He stiffens. "Round... golden... no. The clouds should be *white*. Those are runny."'}
      - {requires: "item, Sun, awake", text: '"I have only just crowed. Run!"'}
      - {requires: "tool, frying pan, fried", text: "He crows fit to split his rivets, but the snoring goes on. Something must be stopping the Sun's ears."}
      - text: '"Round, but black. An eclipse. I do not do eclipses."'
    transitions:
      wait_for: apply, frying pan
      requires: ["tool, frying pan, fried", "item, Sun, asleep"]
      trigger: change_state, item, Sun, awake
      reward: >-
        You raise the egg slowly over the ridge, sunny side up. **COCK-A-DOODLE-DOO!** In the bedroom,
        the snoring stops. "Five more minutes," groans the Sun. You have $snooze steps to pull the big lever.
      hints:
      - The weathercock need not see the Sun. He need only think that he does.
      - What is round and golden in the middle, white all about, and seen at breakfast?
  tools:
  - name: star
    visible: false
    image: {path: daybreak-pictures/star.svg, alt: A bright gold star.}
    desc: It is scorching your bag, and lighting only the inside of that. It wants something clear to shine through.
    replies:
      craft, frying pan: It skitters round the pan, and cooks nothing.
      craft, tongs: You cannot go about with it at arm's length all night. It needs a container.

- name: kitchen
  theme: {background: "#2d1a2e", accent: "#ffb86b"}
  image:
    path: daybreak-pictures/kitchen.svg
    alt: A lamplit kitchen with an iron stove, a table under a round window, and a hatch in the floor.
  desc: >-
    It smells of toast and ozone. The lamp sways a little with every snore.
  scene_relations:
    Go out to the doorstep: {to: doorstep, spot: [0, 26, 12, 58]}
    Go through to the works: {to: works, spot: [85, 24, 15, 60]}
    Go down to the cellar:
      to: cellar
      requires: item, hatch, open
      neg_reward: The hatch is locked, and wants its password.
      spot: [27, 81, 28, 19]
  items:
  - name: stove
    aliases: [range, oven, fire]
    spot: [14, 46, 23, 36]
    states:
    - name: cold
      desc: It is stone cold. Where other stoves keep matches, this one has a little lightning rod.
      examine: "Cast into the door: TO LIGHT, STRIKE ONCE. NEVER IN THE SAME PLACE TWICE."
      neg_reward: It stays cold. That rod is waiting for lightning.
      replies:
        apply, star: The star only twinkles at the coal. This stove is lit by lightning.
        apply, milk bottle: Nothing in a milk bottle will light it. This stove is lit by lightning.
        apply, frying pan: The stove is cold. Light it first.
        apply, egg: The stove is cold, and the egg would roll off.
        apply, tongs: You strike it once. It goes *bonk*. It meant the other kind of strike.
      transitions:
        wait_for: apply, pet storm
        trigger: change_state, lit
        reward: "*Crack!* The stove roars into life. The storm looks round to see whether you were watching."
        hints:
        - The stove has a lightning rod, and Dawn keeps her weather in the cellar.
        - Bring it a storm.
    - name: lit
      image: {path: daybreak-pictures/fire.svg, alt: The stove with a fire blazing in it., overlay: true}
      desc: It is roaring, and hot enough to fry on.
      neg_reward: It is good and hot. All it lacks is a pan with something in it.
      replies:
        apply, egg: Not on Dawn's clean stove. Put it in a pan.
        apply, pet storm: Never in the same place twice.
        apply, frying pan:
        - {requires: "tool, frying pan, fried", text: It is perfect as it is. Any more and it would be a sunset.}
        - text: The pan is empty. Put something in it first.
      transitions:
        wait_for: apply, frying pan
        requires: tool, frying pan, raw
        trigger: change_state, tool, frying pan, fried
        reward: It spits, sizzles and sets. You have never fried a more radiant egg.
        hints: [The egg in your pan is still raw., The stove is hot now.]
  - name: cat
    aliases: [Fog]
    position: on the table
    spot: [49, 41, 22, 21]
    requires: item, saucer, empty
    image: {path: daybreak-pictures/cat.svg, alt: A grey cat asleep in a frying pan., overlay: true}
    desc: Her name is Fog. She has settled in the frying pan, and is not expected to lift before lunch.
    neg_reward: Your hands go straight through her. She will move when she is fed.
    replies:
      apply, milk bottle: Fog does not drink from the bottle. She has a saucer, and standards.
      apply, tongs: You lift off a small wisp of cat. It drifts back.
      apply, egg: There is a cat in the pan.
      apply, star: You have never seen Fog so well lit. She does not lift.
  - name: saucer
    aliases: [dish, bowl]
    position: on the floor
    spot: [62, 76, 21, 23]
    states:
    - name: empty
      image: {path: daybreak-pictures/saucer.svg, alt: An empty saucer., overlay: true}
      desc: It says FOG, and it is pointedly empty.
      neg_reward: You rattle it. On the table, one ear turns. She is waiting for milk.
      transitions:
        wait_for: apply, milk bottle
        trigger: ["change_state, full", "change_state, tool, milk bottle, empty"]
        reward: You pour out the whole pint. Fog rolls off the table, leaving the frying pan free. You keep the empty.
        hints: ["The note says to feed the cat, and you have brought just the thing.", She takes her milk from the saucer in the kitchen.]
    - name: full
      image: {path: daybreak-pictures/cat-drinking.svg, alt: The grey cat lapping at her saucer., overlay: true}
      desc: There is thick Fog over the saucer, with purring later.
      neg_reward: Fog is busy.
  - name: hatch
    aliases: [trapdoor, lock]
    position: in the floor
    spot: [28, 82, 26, 17]
    requires: not, item, hatch, open
    states:
    - name: locked
      image: {path: daybreak-pictures/hatch.svg, alt: A wooden hatch with six brass dials., overlay: true}
      desc: It is marked WEATHER, and its lock takes a password of six letters.
      examine: 'Scratched by the lock: "Password is out with the washing."'
      neg_reward: The lock does not budge. It wants the password that is out with the washing.
      replies:
        input, SNOOPS: That is who it is meant to keep out. You read it from behind; how does it look from the village?
        input, PASSWORD: Too long, and Dawn was not born yesterday. She is born daily.
        apply, tongs: You are not going to pick a letter lock with sugar tongs.
      transitions:
        wait_for: input, SPOONS
        clues: ["item, small stars", "item, laundry list"]
        trigger: ["change_state, open", "move_player, cellar"]
        reward: The hatch opens at once. It opens *downwards*, and you were kneeling on it.
        hints:
        - The laundry list on the roof says where the password is, and what hides it.
        - Pull the cord until the Moon is dark, and read the small stars.
        - You are behind the sky. From the village, the letters run the other way.
    - {name: open, desc: It hangs open.}
  - name: almanac
    aliases: [calendar]
    position: on the wall
    spot: [38, 18, 13, 26]
    desc: It shows four Moons, and a wave.
    examine: >-
      "New Moon: good for stargazing. Crescent: good for nothing, but pretty. Half: see Crescent.
      Full Moon: highest tides. Do not leave things in the well *again*."
  tools:
  - name: tongs
    aliases: [sugar tongs]
    position: over the stove
    spot: [27, 22, 10, 22]
    reusable: true
    image: {path: daybreak-pictures/tongs.svg, alt: A pair of silver tongs., overlay: true}
    desc: Silver sugar tongs, scorched at the tips. In this house, a lot of things are too hot to touch.
  - name: frying pan
    aliases: [pan, fried egg]
    position: on the table
    spot: [49, 46, 22, 16]
    requires: item, saucer, full
    reusable: true
    states:
    - name: empty
      image: {path: daybreak-pictures/pan.svg, alt: An empty frying pan., overlay: true}
      desc: Black iron, slightly damp from the cat. It is just the size for one egg.
      wait_for: egg
      hints: [The egg that you brought is no use in its shell., It belongs in a frying pan.]
    - name: raw
      image: {path: daybreak-pictures/pan-raw.svg, alt: A raw egg in a frying pan.}
      desc: A raw egg slides about in it, waiting for a hot stove.
      replies:
        craft, pet storm: You want it fried, not struck. Use the stove.
    - name: fried
      image: {path: daybreak-pictures/pan-fried.svg, alt: A fried egg in a frying pan.}
      desc: It holds one fried egg, a round gold yolk in a billow of white.

- name: cellar
  theme: {background: "#0f1f2b", accent: "#8fd6d2"}
  image:
    path: daybreak-pictures/cellar.svg
    alt: A vaulted cellar, with steps going up on the left.
  desc:
  - requires: &light tool, milk bottle, lantern
    text: By starlight you see where Dawn keeps the weather. It is cool down here, with scattered showers.
  - text: It is pitch dark. Something near the ceiling is grumbling.
  scene_relations:
    Go up to the kitchen: {to: kitchen, spot: [0, 12, 20, 76]}
  items:
  - name: darkness
    aliases: [dark]
    spot: [0, 0, 100, 100]
    requires: not, tool, milk bottle, lantern
    image: {path: daybreak-pictures/darkness.svg, alt: "Darkness, with two cross eyes in it.", overlay: true}
    desc: It is best quality, and laid down years ago. You will need a lantern.
    neg_reward: You feel about, and something gives you a small electric shock. Come back with a lantern.
    replies:
      apply, star: Bare, it only dazzles you. Put it in something made of glass.
      apply, milk bottle: An empty bottle sheds no light. With something bright inside, it might.
  - name: jars
    aliases: [shelves, shelf, jar]
    spot: [24, 24, 28, 50]
    requires: *light
    desc: Three shelves of weather, bottled and dated.
    examine: >-
      Drizzle. Mizzle. Sleet, for Mondays. Wrong Kind of Snow. One very small jar, never opened,
      labelled *Nice Bank Holiday*.
  - name: thundercloud
    aliases: [cloud, thunder]
    position: under the vault
    spot: [54, 14, 26, 34]
    requires: *light
    image: {path: daybreak-pictures/storm.svg, alt: "A small, scowling thundercloud.", overlay: true}
    desc: A young one, full of lightning, sulking out of reach. It will come down only for something that it can *spoil*.
    neg_reward: It rumbles and stays put. That does not look like anyone's nice day out.
    replies:
      apply, tongs: You begin to raise a metal object towards a thundercloud, and then have a little think.
      apply, milk bottle: Lightning in a bottle is only an expression. It must be tempted down.
      apply, egg: It considers curdling the egg, but its heart is in outdoor events.
      apply, frying pan: Breakfast is indoors. It prefers to ruin meals that are eaten on the grass.
    transitions:
      wait_for: apply, hamper
      trigger: become_tool, pet storm
      reward: >-
        You spread the cloth and remark that it looks like staying fine. The cloud is there in a flash.
        It drenches every sandwich, and then, blissful, follows you like a puppy.
      hints:
      - The rosettes show what this cloud likes to spoil.
      - Nothing brings on a storm like a picnic, and there is one in the well.
      - The well is tidal. Make the Moon full, fetch the hamper, and lay it out here.
  - name: rosettes
    aliases: [prizes, rosette]
    position: on the wall
    spot: [82, 26, 14, 28]
    requires: *light
    desc: The thundercloud has won prizes.
    examine: "*Best Ruined Fête. Best Ruined Wedding (Outdoor). Supreme Champion, Picnics, three years running.*"
  - name: barrel
    aliases: [hurricane, cork]
    spot: [60, 58, 20, 36]
    requires: *light
    desc: It is chained to the floor, and stencilled HURRICANE. DANGER. DO NOT UNCORK.
    neg_reward: The hurricane howls. The cork is too tight for fingers, luckily, since pulling it would be the end of you.
    replies:
      apply, hamper: The hurricane would not even notice a picnic. It does whole coastlines.
    transitions:
      wait_for: apply, tongs
      ending: Windy at first
      loses: true
      reward: >-
        *Pop.* You are next seen over Norway, going well, followed by a cottage, a cat and the Sun,
        who has not woken up.
  tools:
  - name: pet storm
    aliases: [storm, cloud, thundercloud, lightning, rain]
    visible: false
    reusable: true
    image: {path: daybreak-pictures/pet-storm.svg, alt: "A small, happy thundercloud, raining."}
    desc: It trots along at shoulder height, all lightning and rain, longing to be useful.

- name: works
  aliases: [workshop]
  theme: {background: "#142a38", accent: "#ffc857"}
  image:
    path: daybreak-pictures/works.svg
    alt: Five paint taps under a long window. A big lever stands in front, and a bucket hangs from a pulley.
  desc:
  - requires: item, Sun, awake
    text: "The Sun is awake, but not for long. Steps left: $snooze."
  - text: This is where mornings are made. A rope runs up from the bucket, by way of a pulley, to the Sun's bed.
  scene_relations:
    Go back to the kitchen: {to: kitchen, spot: [0, 38, 11, 50]}
    Go up to the bedroom: {to: bedroom, spot: [85, 22, 15, 64]}
  items:
  - name: sky
    aliases: [window]
    position: in the long window
    spot: [13, 6, 50, 28]
    states:
    - name: bare
      desc: It is still in its black undercoat. The five taps must be turned in the right order.
      neg_reward: It is painted from the taps. The recipe card says how.
      transitions:
        wait_for: sequence, pearl tap, blue tap, plum tap, rose tap, amber tap
        clues: ["item, recipe card", "item, sampler"]
        trigger: change_state, painted
        reward: Colour floods up the sky, coat upon coat. It is rather better than Dawn's. You will not mention it.
        hints:
        - Half of the recipe is on the card, and half on the sampler in the bedroom.
        - Ask which colour can go first. Blue cannot, and three others each have to follow something.
        - Pearl is first. Plum and rose go together, in the gap between the other two.
    - name: painted
      image: {path: daybreak-pictures/sky.svg, alt: The sky in the colours of dawn., overlay: true}
      desc: It is painted, and lacks only a Sun.
      neg_reward: Wet paint.
  - name: rose tap
    spot: [13, 38, 10, 26]
    desc: It is for warning shepherds.
    neg_reward:
    - &enough {requires: "item, sky, painted", text: The sky is finished. Any more would be showing off.}
    - text: A blush of rose runs up the pipe.
  - name: blue tap
    spot: [23, 38, 10, 26]
    desc: Things come out of it unexpectedly.
    neg_reward:
    - *enough
    - text: A bolt of blue runs up the pipe.
  - name: amber tap
    spot: [33, 38, 10, 26]
    desc: It is slow and sticky.
    neg_reward:
    - *enough
    - text: A slow gulp of amber runs up the pipe.
  - name: pearl tap
    spot: [43, 38, 10, 26]
    desc: It is grey with ambitions.
    neg_reward:
    - *enough
    - text: A gleam of pearl runs up the pipe.
  - name: plum tap
    spot: [53, 38, 10, 26]
    desc: It never washes out.
    neg_reward:
    - *enough
    - text: A dollop of plum runs up the pipe.
  - name: recipe card
    aliases: [recipe, card]
    spot: [13, 68, 13, 20]
    desc: It is headed *Sky, serves everyone*.
    examine: |-
      "Five taps, one turn each. If you go wrong, just start again.
      *Never begin with the blue.*
      *Plum, and then rose straight after.*
      The rest is on the sampler over his bed."
  - name: bucket
    aliases: [counterweight]
    spot: [66, 42, 16, 24]
    desc: It holds $sand stone of sand. To balance, it must weigh as much as the bed and the sleeper together.
    neg_reward: Sand goes in by the scoop, and out by the spout.
  - name: scoop
    aliases: [sand, shovel]
    spot: [49, 74, 16, 22]
    desc: It puts five stone of sand into the bucket.
    neg_reward:
    - {requires: "item, safety pin, out", text: The bed is balanced. Leave well alone.}
    - text: The bucket holds $sand stone, and has no room for five more.
    transitions:
      wait_for: click
      requires: ["item, safety pin, in", "count, sand + 5 <= 20"]
      trigger: add, sand, 5
      reward: In it goes, making you yawn. The bucket holds $sand stone.
      hints: &sand_hints
      - The weights are in the bedroom. Look at the bed, and at the scales.
      - Nine for the bed and two for the Sun make eleven.
      - Four scoops in, and three lots out.
  - name: spout
    position: under the bucket
    spot: [67, 66, 14, 17]
    desc: It lets three stone of sand out of the bucket.
    neg_reward:
    - {requires: "item, safety pin, out", text: The bed is balanced. Leave well alone.}
    - text: There is not enough sand in the bucket to run.
    transitions:
      wait_for: click
      requires: ["item, safety pin, in", "count, sand >= 3"]
      trigger: set, sand, sand - 3
      reward: Sand hisses out. The bucket holds $sand stone.
      hints: *sand_hints
  - name: safety pin
    aliases: [pin, pulley]
    position: through the pulley
    spot: [65, 8, 18, 26]
    states:
    - name: in
      image: {path: daybreak-pictures/pin.svg, alt: An enormous safety pin., overlay: true}
      desc: It is a yard long, and locks the pulley. It will slide out only when the bucket balances the bed.
      neg_reward: The rope drags on it too hard. With $sand stone in the bucket, the bed is not balanced.
      replies:
        apply, tongs: Force will not do it. Balance the bed, and it will slide out by hand.
      transitions:
        wait_for: click
        requires: count, sand = 11
        trigger: change_state, out
        reward: It slides out like a spoon from cream. Upstairs, the bed bobs on its rope.
        hints: *sand_hints
    - name: out
      desc: The pin is out, and the pulley turns freely.
      neg_reward: The bed is balanced already.
  - name: big lever
    aliases: [lever]
    spot: [30, 66, 16, 32]
    desc: It has two positions, NIGHT and RISE.
    neg_reward:
    - {requires: "item, sky, bare", text: It will not move. A tag drops down that says SKY NOT PAINTED.}
    - {requires: "item, safety pin, in", text: It will not move. A tag drops down that says SAFETY PIN STILL IN.}
    - text: It will not move. A tag drops down that says SUN NOT AWAKE.
    transitions:
      wait_for: click
      requires: ["item, sky, painted", "item, safety pin, out", "item, Sun, awake"]
      trigger: ["change_state, item, Sun, risen", "move_player, morning"]
      reward: >-
        The bucket drops. The roof folds back. Up goes the bed, Sun and all, and a gust of warm gold air
        bowls you out of the front door.
      hints:
      - The note asked for three things, and the Sun stays awake for only five steps.
      - See to the sky and the bed first. Then come straight here from the weathercock.

- name: bedroom
  theme: {background: "#3a1c33", accent: "#ffd27a"}
  image:
    path: daybreak-pictures/bedroom.svg
    alt: An attic full of gold light. A brass bed with a patchwork quilt hangs from ropes.
  desc: It is like standing inside a bun. The bed hangs from ropes, ready to go up through the roof.
  scene_relations:
    Go down to the works: {to: works, spot: [0, 46, 14, 48]}
  items:
  - name: Sun
    aliases: [sleeper]
    spot: [29, 12, 36, 50]
    states:
    - name: plugged
      image: &asleep {path: daybreak-pictures/sun-asleep.svg, alt: The Sun asleep in a nightcap., overlay: true}
      desc: Four and a half billion years old, and not a morning person. He wakes for a cock's crow and nothing else.
      neg_reward: &snore He snores on. Only a cock's crow will wake him.
      replies: &sun_replies
        apply, egg: He has never been able to eat one. Fried, he says, it is too like looking in a mirror.
        apply, frying pan:
        - {requires: "tool, frying pan, fried", text: "You hold it up beside his face. The likeness is remarkable. It would fool anyone with poor eyes."}
        - text: Tempting, but it would melt. Only a cock's crow will wake him.
        apply, pet storm: The rain turns to steam a foot above him. Keep it until he is shining.
        apply, milk bottle: He is not going to be impressed by anything in a bottle.
        apply, star: '"Hullo, Auntie," he mumbles, and sleeps on.'
        apply, tongs: You pinch his cheek. He has had comets do worse.
      transitions:
        wait_for: click
        trigger: add, dream, 1
        reward:
        - {requires: "count, dream = 1", text: 'You shout his name. "Not till the cock crows," he mumbles. "S''in my contract."'}
        - {requires: "count, dream = 2", text: '"I was up *all day* yesterday," he mumbles.'}
        - text: '"Tell them it''s winter," he mumbles.'
        hints: Shouting will not wake him. It takes the weathercock.
    - name: asleep
      image: *asleep
      desc: He is still asleep, but now he could hear a cock crow.
      neg_reward: *snore
      replies: *sun_replies
    - name: awake
      image: {path: daybreak-pictures/sun-awake.svg, alt: The Sun with his eyes half open., overlay: true}
      desc: "He is awake, in the narrowest legal sense. Steps until he drops off: $snooze."
      neg_reward: '"I''m up, I''m up," he lies. The big lever, quickly!'
    - {name: risen, desc: He is up.}
  - name: cotton wool
    aliases: [earplug, wool, ear]
    position: in the Sun's ear
    spot: [53, 38, 11, 18]
    requires: item, Sun, plugged
    image: {path: daybreak-pictures/wool.svg, alt: A tuft of cotton wool., overlay: true}
    desc: No crow will get through that. It is too close to his face for fingers; it is toasting.
    neg_reward: Too hot! You need something to pluck it out with.
    transitions:
      wait_for: apply, tongs
      trigger: change_state, item, Sun, asleep
      reward: It comes out, and keeps coming, and floats off to be a nice little cumulus. Now he can hear.
      hints: [He will never hear a crow with that in his ear., The kitchen has something for picking up hot things.]
  - name: bed
    aliases: [quilt, label]
    spot: [24, 63, 48, 24]
    desc: It is brass, with a maker's label.
    examine: '"The *Horizon*. Fireproof. Weight with quilt, **nine stone**."'
  - name: scales
    aliases: [chart]
    spot: [77, 76, 17, 20]
    desc: Bathroom scales, with two scorched footprints and a chart.
    examine: Every entry on the chart says **two stone**. Dawn has added, "Well, he is very light."
  - name: sampler
    aliases: [embroidery]
    position: on the wall
    spot: [74, 33, 18, 28]
    desc: It is a verse, in cross-stitch.
    examine: |-
      *Pearl before rose, as any child knows.*
      *Amber after blue, with a gap between the two.*

- name: morning
  visible: false
  theme: {background: "#fff3dd", text: "#3a2140", accent: "#a83a52"}
  image:
    path: daybreak-pictures/morning.svg
    alt: The Sun sits up in bed in a rose and gold sky. A sunbeam slopes from the cloud to the village.
  desc: >-
    Oh, but it is a good one. The Sun beams as if it had all been his own idea, and your way home is
    open. Unless you would care to leave in style, or do someone a kindness first.
  items:
  - name: sunbeam
    aliases: [beam, slide]
    spot: [31, 58, 25, 34]
    desc: It runs straight down to your own front gate. Step on, and your round is done.
    neg_reward: It is for sliding down.
    replies:
      apply, pet storm: The storm is looking higher up, at the Sun himself.
    transitions:
      wait_for: click
      ending: Fair, and only a little late
      reward: >-
        You slide home with the empties clinking. "Late this morning," says the baker. You tell him
        that he has no idea.
      hints: The sunbeam is the plain way home. There are two others.
  - name: risen Sun
    aliases: [sunshine]
    spot: [38, 6, 28, 44]
    states:
    - name: shining
      desc: He is shining with all his might. "Anything you like," he says. "Got any rain? I do a thing with rain."
      neg_reward: '"Rain," he says. "Trust me."'
      replies:
        apply, frying pan: '"Is that meant to be me?" He is quiet for a moment. "I look *well*."'
      transitions:
        wait_for: apply, pet storm
        trigger: ["change_state, proud", "change_visible, item, rainbow, True"]
        reward: The storm rains its little heart out, the Sun leans in, and there is a rainbow. It has never *made* anything before.
        hints: [Sunshine and rain make something., Your storm would love to help.]
    - name: proud
      desc: He is admiring his rainbow.
      neg_reward: '"Go on," he says. "It takes your weight."'
  - name: rainbow
    visible: false
    spot: [56, 46, 36, 44]
    image: {path: daybreak-pictures/rainbow.svg, alt: A rainbow arching down to the village., overlay: true}
    desc: It has seven lanes, and all of them go home.
    neg_reward: It is for sliding down.
    transitions:
      wait_for: click
      ending: Sunshine and showers
      reward: >-
        You take the green lane, with a storm at your heels and the whole village out in its nightshirts,
        pointing. The storm lives with you now. You have the best lettuces in the county, and are never
        asked to picnics.
      hints: A rainbow is for sliding down.
  - name: tired Moon
    spot: [76, 12, 20, 32]
    desc: He is off shift, and putting off going home. "It's so *dark* under the world," he says. "If I only had a little lantern."
    neg_reward: '"That is kind," says the Moon, "but it does not glow."'
    transitions:
      wait_for: apply, milk bottle
      ending: A clear night to follow
      reward: >-
        He hangs the bottle on his tip and cannot speak. Then he takes you home himself, the long way,
        by way of Australia. Look beside the Moon tonight, and you will see one small bright star.
        There is twopence back on it.
      hints: [The Moon is afraid of the dark., You have a night light.]

expect:
- action: click(big lever)
  needs: ["apply(frying pan, weathercock)", "apply(hamper, thundercloud)", "craft(milk bottle, star)"]
- play: [move(Go into the kitchen)]
  outcome: nothing
