"""An extended room rewritten in the plain format, which EscapeBench's engine can load."""
