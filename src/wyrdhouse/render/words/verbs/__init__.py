"""Each verb in words. A clause begins with a small letter, and has no full stop at its end.

There is a module for each module of verbs in `rules.language`. Importing it registers its words.
"""

from wyrdhouse.render.words.verbs import battle_effects, campaign_effects, control, effects  # noqa: F401
from wyrdhouse.render.words.verbs.clauses import NOTHING, block, cases, clause, on_score

__all__ = ["NOTHING", "block", "cases", "clause", "on_score"]
