"""The tagger's head, in torch. `neural/graphs/tagger_*.onnx` are exported from it.

A first pair of BiLSTMs gives each token its span tag, role and act. Another reads the frame, with
the names of things blanked, for the logic. All inputs have a leading batch axis. Stored taggers
have weights of these names and shapes.
"""

from lang_grounding.base.extras import needs_extra
from lang_grounding.learning.training.optimising import Tensor
from lang_grounding.neural import encoder
from lang_grounding.spans.frames import PARTS, RELATIONS
from lang_grounding.spans.inputs import COUNT_OFFSETS
from lang_grounding.spans.markup import ROLES
from lang_grounding.spans.spans import ACTS
from lang_grounding.spans.tokens import ROLE_TAGS, SPAN_TAGS

with needs_extra("train"):
    import torch

WIDTH, HIDDEN, PAIR, WORD = 192, 96, 64, 32
REACH = 4  # distances between mentions, or spans, are told apart up to this
DROPOUT = 0.1
_DENSE = {
    "project": (encoder.WIDTH, WIDTH),
    "merge": (2 * HIDDEN, WIDTH),
    "span": (WIDTH, SPAN_TAGS),
    "role": (WIDTH, ROLE_TAGS),
    "act": (WIDTH, len(ACTS)),
    "pronoun": (WIDTH, PAIR),
    "antecedent": (WIDTH, PAIR),
    "refers": (PAIR, 1),
    "first": (2 * HIDDEN, WIDTH),
    "last": (2 * HIDDEN, WIDTH),
    "whole": (2 * HIDDEN, WIDTH),
    "part": (WIDTH, len(PARTS)),
    "left": (WIDTH, PAIR),
    "right": (WIDTH, PAIR),
    "relation": (PAIR, len(RELATIONS)),
    "count": (2 * HIDDEN, len(COUNT_OFFSETS)),
}
_TABLES = {
    "word_up": (WORD, WIDTH),
    "frame_word": (WORD, WIDTH),
    "span_tag": (SPAN_TAGS * 3, WIDTH),
    "role_tag": (ROLE_TAGS, WIDTH),
    "mention_role": (len(ROLES), PAIR),
    "mention_distance": (2 * REACH + 1, PAIR),
    "span_distance": (2 * REACH + 1, PAIR),
}


def _distances(count: int, like: Tensor) -> Tensor:
    places = torch.arange(count, device=like.device)
    return (places - places[:, None]).clamp(-REACH, REACH) + REACH


def _lstm() -> Tensor:
    return torch.nn.LSTM(WIDTH, HIDDEN, batch_first=True, bidirectional=True)


class TaggerNetwork(torch.nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        for name, (rows, columns) in (_DENSE | _TABLES).items():
            setattr(self, name, torch.nn.Parameter(torch.randn(rows, columns) * 0.6 * rows**-0.5))
        for name, (_, columns) in _DENSE.items():
            setattr(self, f"{name}_bias", torch.nn.Parameter(torch.zeros(columns)))
        self.mix = torch.nn.Parameter(torch.full((len(encoder.LAYERS), encoder.WIDTH), 0.5))
        self.word = torch.nn.Parameter(0.3 * torch.randn(words, WORD))
        self.lower, self.upper, self.frame = _lstm(), _lstm(), _lstm()
        self.dropout = torch.nn.Dropout(DROPOUT)

    def _dense(self, x: Tensor, name: str) -> Tensor:
        return x @ getattr(self, name) + getattr(self, f"{name}_bias")

    def tags(self, states: Tensor, words: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """For each token: a vector, and scores for its span tag, its role and its span's act."""
        states = torch.nn.functional.layer_norm(states, (encoder.WIDTH,), eps=1e-12)
        x = self._dense(self.dropout((states * self.mix).sum(-2)), "project")
        x = self.dropout(x + self.word[words] @ self.word_up)
        x = x + self._dense(self.dropout(self.lower(x)[0]), "merge")
        x = self.dropout(x + self.upper(x)[0])
        return x, self._dense(x, "span"), self._dense(x, "role"), self._dense(x, "act")

    def referents(self, tokens: Tensor, members: Tensor, roles: Tensor) -> Tensor:
        """[pronoun, antecedent]. A mention's own column stands for "none of these"."""
        mentions = members @ tokens
        antecedents = self._dense(mentions, "antecedent") + self.mention_role[roles]
        pairs = self._dense(mentions, "pronoun")[:, :, None] + antecedents[:, None]
        pairs = pairs + self.mention_distance[_distances(pairs.shape[1], pairs)]
        return self._dense(pairs.relu(), "refers")[..., 0]

    def logic(
        self,
        tokens: Tensor,
        words: Tensor,
        shown: Tensor,
        span_tags: Tensor,
        role_tags: Tensor,
        firsts: Tensor,
        lasts: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Scores for each span's part, each pair's relation, and each token as the count."""
        x = (tokens + self.word[words] @ self.frame_word) * shown[..., None]
        x = x + self.span_tag[span_tags] + self.role_tag[role_tags]
        read = self.dropout(self.frame(x)[0])
        spans = self._dense(firsts @ read, "first") + self._dense(lasts @ read, "last")
        spans = (spans + self._dense(read, "whole").amax(1)[:, None]).relu()
        pairs = self._dense(spans, "left")[:, :, None] + self._dense(spans, "right")[:, None]
        pairs = (pairs + self.span_distance[_distances(pairs.shape[1], pairs)]).relu()
        parts = self._dense(self.dropout(spans), "part")
        return parts, self._dense(pairs, "relation"), self._dense(read, "count")
