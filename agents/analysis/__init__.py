"""Analysis of recorded episodes: causes of hints, insight, failure penalties and the floor."""
