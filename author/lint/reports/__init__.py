"""The last stage: findings and rules, written for people and for programs."""
