"""The prover and the planner. docs/architecture.md follows a room through these modules."""
