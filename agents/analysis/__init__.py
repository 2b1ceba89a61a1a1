"""What the room and its prover can tell about an episode, from its recorded steps."""
