"""The default language model: link words to the world, resolve descriptions, and rank readings.

docs/how_it_works.md traces a command through it.
"""
