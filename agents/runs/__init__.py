"""The runner: episodes, their journals, and the folder that a run is kept in."""
