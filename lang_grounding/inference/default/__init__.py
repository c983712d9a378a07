"""The default language model, which needs no training on the user's world.

The tagger's mentions become phrases. Each lifted task's slots are filled from them, one slot at a
time, and a small trained ranker weighs the candidates, among them "no such thing" and "no such
skill". Demonstrations, where there are some, then adjust the result.
"""
