"""Score events with an entailment model, as a peer for `candor eval --compare nli`.

    python nli.py ragtruth.test.jsonl.gz > with-peer.jsonl

Each sentence of a response is checked against the stretch of the context that shares most words with it.
An event's `nli` field is one minus its sentences' mean probability of entailment, and `nli_worst` one minus the lowest.
"""

import gzip
import json
import re
import sys

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MODEL = "facebook/bart-large-mnli"
WINDOW_WORDS = 70
WINDOW_STEP = 10


def content_words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}|\d+", text.lower()))


def pairs(context: list[str], response: str) -> list[tuple[str, str]]:
    words = " ".join(context).split()
    windows = [" ".join(words[i : i + WINDOW_WORDS]) for i in range(0, len(words), WINDOW_STEP)]
    sentences = [s for s in re.split(r"(?<=[.!?])\s+|\n+", response) if len(s.split()) > 2] or [response]
    return [(max(windows, key=lambda w: len(content_words(w) & content_words(s))), s) for s in sentences]


def main() -> None:
    torch.set_grad_enabled(False)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL, dtype=torch.bfloat16)
    with gzip.open(sys.argv[1], "rt") as lines:
        for line in lines:
            event = json.loads(line)
            premises, hypotheses = zip(*pairs(event["context"], event["response"]), strict=True)
            batch = tokenizer(list(premises), list(hypotheses), padding=True, truncation=True, return_tensors="pt")
            entailed = model(**batch).logits.float().softmax(-1)[:, model.config.label2id["entailment"]]
            event |= {"nli": 1 - entailed.mean().item(), "nli_worst": 1 - entailed.min().item()}
            print(json.dumps(event), flush=True)


if __name__ == "__main__":
    main()
