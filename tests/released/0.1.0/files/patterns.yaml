version: 1

objects:
  nutcracker:
    desc: A wooden soldier with very strong jaws.
    traits: [grip]

patterns:
  giant walnut:
    guards: [container]
    fits: [kitchen, homely]
    stands: surface
    holds: small
    inside: in the walnut shell
    before: It has been opened, filled with something and glued shut again.
    nudge: You are not going to risk your teeth on it.
    needs:
    - to: crack a nut
      with: [nutcracker, pliers, mallet]
      rivals: [grip, heavy, solvent]
    solved: You crack it with the {tool} and find {found}.
    after: Two halves of a walnut shell.
