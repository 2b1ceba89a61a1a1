"""Why a need is never met: one analysis, and its wording."""
