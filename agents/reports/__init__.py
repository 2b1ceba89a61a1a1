"""From episodes to metrics, tables and the HTML page."""
