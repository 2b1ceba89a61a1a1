# What the searches find when no server is named. The facts are real, so that an errand has the
# same answer here and on Wikipedia. Each topic has one text for each of the two searches.
topics:
- term: Eiffel Tower
  question: In which year was the Eiffel Tower completed?
  answer: "1889"
  encyclopedia:
    title: Eiffel Tower
    text: An iron lattice tower in Paris. Work began in 1887, and it was completed in 1889 for a world's fair.
  web:
    title: Stairs or lift? A morning up the Eiffel Tower
    text: The stairs stop at the second floor, and the queue for them is much the shorter.
- term: Golden Gate Bridge
  question: In which year did the Golden Gate Bridge open?
  answer: "1937"
  encyclopedia:
    title: Golden Gate Bridge
    text: A suspension bridge across the mouth of San Francisco Bay. Building started in 1933, and it opened in 1937.
  web:
    title: Photographing the Golden Gate Bridge in fog
    text: Climb the headlands at dawn, when the tops of the towers stand clear of the cloud.
- term: Panama Canal
  question: In which year did the Panama Canal open?
  answer: "1914"
  encyclopedia:
    title: Panama Canal
    text: A waterway with locks between the Atlantic and the Pacific. The United States took over the work in 1904, and it opened in 1914.
  web:
    title: Taking a small yacht through the Panama Canal
    text: Bring long lines, spare fenders and enough hands to tend them in the locks.
- term: Suez Canal
  question: In which year did the Suez Canal open?
  answer: "1869"
  encyclopedia:
    title: Suez Canal
    text: A sea-level waterway in Egypt from the Mediterranean to the Red Sea. Digging began in 1859, and it opened in 1869.
  web:
    title: Why ships cross the Suez Canal in convoys
    text: Parts of the channel are too narrow for large vessels to pass each other.
- term: Sydney Opera House
  question: In which year was the Sydney Opera House formally opened?
  answer: "1973"
  encyclopedia:
    title: Sydney Opera House
    text: A centre for the performing arts on Sydney Harbour. Its design won a competition in 1957, and it was formally opened in 1973.
  web:
    title: A close look at the tiles of the Sydney Opera House
    text: From a ferry the shells look white. Close up they are a pattern of gloss and matt.
- term: Hubble Space Telescope
  question: In which year was the Hubble Space Telescope launched?
  answer: "1990"
  encyclopedia:
    title: Hubble Space Telescope
    text: An observatory in low Earth orbit. It was launched in 1990, and astronauts corrected its faulty optics in 1993.
  web:
    title: Make your own pictures from Hubble Space Telescope data
    text: The archive holds grey frames, one for each filter. The colours are yours to assign.
- term: Rosetta Stone
  question: In which year was the Rosetta Stone found?
  answer: "1799"
  encyclopedia:
    title: Rosetta Stone
    text: A slab that bears one decree in three scripts. French soldiers found it in Egypt in 1799, and it has been shown in London since 1802.
  web:
    title: Seeing the Rosetta Stone without the crowd
    text: Go straight to its case when the doors open, and leave the other galleries for later.
- term: Channel Tunnel
  question: In which year did the Channel Tunnel open?
  answer: "1994"
  encyclopedia:
    title: Channel Tunnel
    text: A railway tunnel under the sea between England and France. The two sides met in 1990, and it opened in 1994.
  web:
    title: Driving to France by the Channel Tunnel
    text: Cars ride inside a train, and their passengers stay with them for the crossing.
- term: Voyager 1
  question: In which year was Voyager 1 launched?
  answer: "1977"
  encyclopedia:
    title: Voyager 1
    text: A space probe that was launched in 1977. It passed Jupiter and Saturn, and entered interstellar space in 2012.
  web:
    title: How do we still hear Voyager 1?
    text: A faint transmitter, very large dishes and a great deal of patience.
- term: Brooklyn Bridge
  question: In which year did the Brooklyn Bridge open?
  answer: "1883"
  encyclopedia:
    title: Brooklyn Bridge
    text: A bridge over the East River in New York, hung from stone towers. It opened in 1883, and was named a national landmark in 1964.
  web:
    title: Which way to walk the Brooklyn Bridge
    text: Start on the Brooklyn side, and the skyline is ahead of you all the way.
