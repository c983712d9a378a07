"""The linker's network, in torch. `neural/graphs/linker_*.onnx` are exported from it.

`said` is [word, width], for the words of a command. `vectors` is [vector, width], for the tokens
of the world's wordings. `inference/reader/linker.py` builds the other inputs.
"""

import torch
from torch import nn
from torch.nn import functional

from lang_grounding.inference.reader.catalogue import Tie
from lang_grounding.inference.reader.spelling import Likeness
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.learning.training.optimising import Tensor

HIDDEN, NEVER = 16, -30.0
SHARPNESS = 10.0  # cosines are spread by this


def _unit(vectors: Tensor) -> Tensor:
    return functional.normalize(vectors, dim=-1)


def _either(one: Tensor, other: Tensor) -> Tensor:
    """The log of the sum of two exponentials, in operations that ONNX has."""
    return torch.maximum(one, other) + functional.softplus(-(one - other).abs())


def _best(values: Tensor, table: Tensor, filler: float) -> Tensor:
    """For each row of a table, the greatest of the values that it lists. -1 lists nothing."""
    return values[:, table.clamp(min=0)].masked_fill(table < 0, filler).amax(-1)


def _mean(values: Tensor, table: Tensor) -> Tensor:
    real = (table >= 0).float()
    return (values[:, table.clamp(min=0)] * real).sum(-1) / real.sum(-1)


class LinkerNetwork(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        # Which wording a stretch means
        self.query = nn.Parameter(torch.zeros(width, width))
        self.attention = nn.Linear(width, 1)
        self.hint_bias = nn.Linear(width, len(Hint))
        self.spelt_worth = nn.Parameter(torch.linspace(0, 1, len(Likeness)) ** 3)
        self.meaning_mix = nn.Parameter(torch.tensor([1.5, 0.5, 0.3]).repeat(len(Hint), 1))
        # How well a word matches a token
        self.match_spelling = nn.Parameter(0.5 * torch.randn(len(Likeness), HIDDEN))
        self.match_hint = nn.Parameter(0.5 * torch.randn(len(Hint), HIDDEN))
        self.match_cosine = nn.Parameter(2 * torch.randn(HIDDEN))
        self.match_word = nn.Linear(width + 2, HIDDEN)
        self.match_out = nn.Linear(HIDDEN, 1)
        self.match_prior = nn.Parameter(torch.tensor([0, -3, 0, 1, 1, 1, 2, 4, 5, 5.0]))
        # For each word: its bias for each tie, for needing no match, and for being the skill's
        self.word_bias = nn.Linear(width + 2, len(Tie) + 2)
        # Whether a mention as a whole names an object
        self.gate_mention = nn.Linear(width, HIDDEN + 2)
        self.gate_in = nn.Linear(7, HIDDEN)
        self.gate_out = nn.Linear(HIDDEN, 1)

    def _wording_cosines(
        self, queries: Tensor, vectors: Tensor, token_vectors: Tensor, wording_tokens: Tensor
    ) -> Tensor:
        """[query, wording], against the mean of each wording's tokens, at about unit length."""
        return _mean((_unit(queries) @ _unit(vectors).T)[:, token_vectors], wording_tokens)

    def meanings(
        self,
        said: Tensor,
        vectors: Tensor,
        token_vectors: Tensor,
        token_hints: Tensor,
        wording_tokens: Tensor,
        spelling: Tensor,
        stretches: Tensor,
    ) -> Tensor:
        """[stretch, wording]. A stretch attends to its telling words, such as a span's verb."""
        shares = (self.attention(said).T + NEVER * (1 - stretches)).softmax(-1)
        pooled = shares @ said
        queries = pooled + 0.2 * pooled @ self.query
        whole = self._wording_cosines(queries, vectors, token_vectors, wording_tokens)
        cosines = (_unit(said) @ _unit(vectors).T)[:, token_vectors]
        by_word = shares @ _best(cosines, wording_tokens, -1.0)
        spelt = shares @ _best(self.spelt_worth[spelling], wording_tokens, 0.0)
        hints = token_hints[wording_tokens[:, 0]]
        mixed = (torch.stack([whole, by_word, spelt], -1) * self.meaning_mix[hints]).sum(-1)
        return SHARPNESS * mixed + self.hint_bias(pooled)[:, hints] - 6

    def _matches(self, cosines: Tensor, words: Tensor, spelling: Tensor, hints: Tensor) -> Tensor:
        """[word, token]: the log odds that the token accounts for the word."""
        hidden = cosines[..., None] * self.match_cosine + self.match_word(words)[:, None]
        hidden = hidden + self.match_spelling[spelling] + self.match_hint[hints]
        learned = self.match_out(hidden.relu())[..., 0]
        return learned + self.match_prior[spelling] + SHARPNESS * (cosines - 0.55)

    def fits(
        self,
        said: Tensor,
        vectors: Tensor,
        token_vectors: Tensor,
        token_hints: Tensor,
        wording_tokens: Tensor,
        spelling: Tensor,
        is_number: Tensor,
        asked: Tensor,
        stretches: Tensor,
        skills: Tensor,
        traits: Tensor,
        traits_ties: Tensor,
        neighbours: Tensor,
        neighbours_ties: Tensor,
    ) -> Tensor:
        """[stretch, object + 1], as log probabilities.

        A mention fits an object if each of its words is accounted for, by a trait of the object, by
        a neighbour, by the skill or by needing nothing; and if as a whole it names the object.
        """
        said, spelling = said[asked], spelling[asked]
        is_spelt = (spelling >= Likeness.JOINED).float()
        is_own = ((spelling >= Likeness.TYPO) & (token_hints <= Hint.QUALITY)).float().amax(-1)
        words = torch.cat([said, 3 * is_own[:, None], 3 * is_number[asked][:, None]], -1)
        cosines = (_unit(said) @ _unit(vectors).T)[:, token_vectors]
        matches = self._matches(cosines, words, spelling, token_hints)
        by_wording, biases = _best(matches, wording_tokens, NEVER), self.word_bias(words)

        def tied(values: Tensor, table: Tensor, ties: Tensor, cost: float) -> Tensor:
            scores = values[:, table] + biases[:, ties] - cost
            return scores.masked_fill(ties == Tie.NONE, NEVER).amax(-1)

        own = tied(by_wording, traits, traits_ties, 0.0)
        support = torch.maximum(own, tied(own, neighbours, neighbours_ties, 3.0))
        by_skill = (by_wording + NEVER * (1 - skills[:, None])).amax(-1) + biases[:, -1] - 3
        excused = _either(by_skill, biases[:, -2])  # [stretch, word]
        accounted = functional.logsigmoid(_either(support, excused[..., None]))
        by_words = (stretches[..., None] * accounted).sum(1)

        pooled = stretches @ said / stretches.sum(-1, keepdim=True)
        names = traits.masked_fill(traits_ties != Tie.NAME, -1)
        any_trait = traits.masked_fill(traits_ties == Tie.NONE, -1)
        naming = (own + NEVER * (1 - stretches[..., None])).amax(1).sigmoid()
        spelt = _best(_mean((stretches @ is_spelt).clamp(max=1), wording_tokens), names, 0.0)
        meant = _best(_mean((stretches @ matches.sigmoid()).tanh(), wording_tokens), names, 0.0)
        alike = self._wording_cosines(pooled, vectors, token_vectors, wording_tokens)
        alike = _best(alike, any_trait, -1.0)
        outright = (spelt > 0.99).float() * by_words.exp()
        lead = alike - alike.amax(-1, keepdim=True)
        rival = outright.amax(-1, keepdim=True) - outright
        features = torch.stack([naming, spelt, meant, alike, lead, outright, rival], -1)
        mention = self.gate_mention(pooled)
        hidden = (self.gate_in(3 * features) + mention[:, None, :HIDDEN]).relu()
        gate = self.gate_out(hidden)[..., 0] + 5 * naming + mention[:, -2:-1] - 2
        nothing = (stretches * functional.logsigmoid(excused)).sum(-1)
        nothing = nothing + functional.logsigmoid(mention[:, -1])
        return torch.cat([by_words + functional.logsigmoid(gate), nothing[:, None]], -1)
