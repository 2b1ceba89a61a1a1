"""Generated rooms from a seed: shape -> builder -> writer -> walkthrough and proof."""
