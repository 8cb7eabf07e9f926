"""Markers that act on the models who come near them."""

from wyrdhouse.battle.variables import Variable

PLACER = Variable("trap/{}", "", "The model who placed a marker")
