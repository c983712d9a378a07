"""Large language models that complete a chat: a local one, or one on the user's own server."""

import json
import os
import urllib.request
from collections.abc import Callable
from functools import cache
from http.client import HTTPException
from itertools import takewhile
from typing import Any

from lang_grounding.base.extras import needs_extra
from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError, Refusal, Status
from lang_grounding.neural.hub import pretrained

Chat = list[dict[str, str]]
Complete = Callable[[Chat], str]
MAX_TOKENS = 60
MAX_REPLY_BYTES = 1_000_000
KEY_VARIABLE = "LANG_GROUNDING_API_KEY"


def load_llm(options: Options) -> Complete:
    if not options.llm_url:
        return _local(options.llm_model)
    if not options.llm_url.startswith(("http://", "https://")):
        raise InputError(f"llm_url must start with http:// or https://, not {options.llm_url!r}")
    return lambda chat: _ask_server(options, chat)


def _ask_server(options: Options, chat: Chat) -> str:
    body = {
        "model": options.llm_model,
        "messages": chat,
        "temperature": 0,
        "max_tokens": MAX_TOKENS,
    }
    url = f"{options.llm_url.rstrip('/')}/chat/completions"
    request = urllib.request.Request(
        url, json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    if key := os.environ.get(KEY_VARIABLE):
        request.add_unredirected_header("Authorization", f"Bearer {key}")
    try:
        with urllib.request.urlopen(request, timeout=options.inference_timeout) as reply:
            return str(json.loads(reply.read(MAX_REPLY_BYTES))["choices"][0]["message"]["content"])
    except (OSError, HTTPException, ValueError, LookupError, TypeError) as error:
        raise Refusal(Status.FAILED, f"The language server gave no answer: {error}") from error


@cache
def _local(name: str) -> Complete:
    with needs_extra("train"):
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache
        from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        tokenizer = pretrained(AutoTokenizer, name)
        model: Any = pretrained(AutoModelForCausalLM, name)
    except Exception as error:  # transformers passes on those of several libraries
        raise InputError(f"The language model '{name}' cannot be loaded: {error}") from error
    model = model.cuda() if torch.cuda.is_available() else model.float()  # halves are slow on a CPU
    cached, before = DynamicCache(), list[int]()

    def complete(chat: Chat) -> str:
        """The opening that a prompt shares with the last one is not computed again."""
        text = tokenizer.apply_chat_template(chat, add_generation_prompt=True, tokenize=False)
        prompt = tokenizer(text, add_special_tokens=False, return_tensors="pt").to(model.device)
        pieces = prompt["input_ids"][0].tolist()
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(before, pieces[:-1], strict=False))
        del before[len(list(shared)) :]
        cached.crop(len(before) - cached.get_seq_length())
        reply = model.generate(
            **prompt, past_key_values=cached, max_new_tokens=MAX_TOKENS, do_sample=False
        )
        before[:] = pieces
        return str(tokenizer.decode(reply[0, len(pieces) :], skip_special_tokens=True))

    return complete
