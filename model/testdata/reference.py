"""Write reference.json: what transformers computes for the Go tests to match.

Run from this folder with torch and transformers installed: python reference.py
"""

import json
import random
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
LAYERS = [11, 15, 18, 22, 26]
WATCHED_LAYERS = range(7, 26)
STATE_STRIDE = 24
LOGIT_STRIDE = 1024

# Model-written.
TEXTS = [
    "",
    "Hello, world!",
    "It's 3.14159, isn't it? We'll pay $1,250.00 on 2031-07-04; THEY'RE sure.",
    "a  1  22   333\t4\n\n5 ½ ² Ⅷ ٣٤ 七",
    "def area(r: float) -> float:\n    return 3.14 * r ** 2\n\n\n\tprint(area(2))  \n",
    'if (x != null && y[0] >= 0x1F) { return "ok\\n"; } // done\r\n',
    '{"open": true, "hours": {"Monday": "9:0-17:30"}, "stars": 4.5}',
    "Thumbs 👍🏽 family 👨‍👩‍👧 flag 🇯🇵 heart ❤️!",
    "Größe, naïve café, Ångström, İstanbul, e\u0301",
    "Москва стоит на реке. Η Αθήνα είναι πόλη.",
    "東京は日本の首都です。北京有2100万人。서울은 크다.",
    "القاهرة مدينة كبيرة שלום नमस्ते दुनिया สวัสดี",
    "no\u00a0break\u2003em\u200bzero\u2028line\u0085next\x1cfile \u3000wide",
    "   leading and trailing   ",
    "control \x00\x04\x06\x13\x7f bytes \U000f0000",
    "https://example.com/a_b?c=1&d=%20#e " + "=" * 70 + " " + "ab" * 90,
]
CHATS = [
    [{"role": "user", "content": "What is 17 * 3?"}],
    [{"role": "user", "content": "\n starts with a newline \n"}],
    [
        {"role": "system", "content": "Answer in French."},
        {"role": "user", "content": "Hi 👋"},
        {"role": "assistant", "content": "Bonjour !"},
        {"role": "user", "content": "{{ 1 + 1 }} 東京?"},
    ],
]
PASSAGE = "The harbour museum opens at 9 and closes at 17."
QUESTION = "When does it open?"
RESPONSE = "The museum opens at 11."


def shuffled_texts(count: int) -> list[str]:
    rng = random.Random(1)
    texts = []
    for _ in range(count):
        sources = rng.choices(TEXTS[1:], k=4)
        starts = [rng.randrange(len(text)) for text in sources]
        texts.append("".join(t[s : s + rng.randrange(1, 12)] for t, s in zip(sources, starts, strict=True)))
    return texts


def chat_ids(tokenizer: Any, messages: list[dict[str, str]]) -> list[int]:
    return list(tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"])


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 5) for value in values.flatten().tolist()]


def forward(tokenizer: Any, model: Any) -> dict[str, Any]:
    prompt = chat_ids(tokenizer, [{"role": "user", "content": f"{PASSAGE}\n\n{QUESTION}"}])
    passage = tokenizer.encode(PASSAGE)
    start = next(i for i in range(len(prompt)) if prompt[i : i + len(passage)] == passage)
    end, first = start + len(passage), len(prompt) - 1
    ids = torch.tensor(prompt + tokenizer.encode(RESPONSE))
    out = model(ids[None], output_hidden_states=True, output_attentions=True)
    logits = out.logits[0, first:]
    logprobs = logits.log_softmax(-1)
    last_attention = torch.cat([out.attentions[layer][0, :, -1] for layer in WATCHED_LAYERS])
    return {
        "tokens": ids.tolist(),
        "from": first,
        "evidence": [start, end],
        "states": {layer: rounded(out.hidden_states[layer][0, first:, ::STATE_STRIDE]) for layer in LAYERS},
        "logits": rounded(logits[:, ::LOGIT_STRIDE]),
        "entropy": rounded(-(logprobs.exp() * logprobs).sum(-1)),
        "logprob": rounded(logprobs[:-1].gather(1, ids[first + 1 :, None])),
        "top": logits.topk(5).indices.tolist(),
        "on_evidence": rounded(last_attention[:, start:end].sum(-1)),
        "on_response": rounded(last_attention[:, first + 1 :].sum(-1)),
    }


def greedy(model: Any, prompt: list[int]) -> list[int]:
    ids = model.generate(torch.tensor([prompt]), max_new_tokens=20, do_sample=False)
    return [token for token in ids[0, len(prompt) :].tolist() if token != model.config.eos_token_id]


def main() -> None:
    torch.set_grad_enabled(False)
    # Not AutoTokenizer: from transformers 5 it drops the digit splitting that tokenizer.json asks for.
    tokenizer = PreTrainedTokenizerFast.from_pretrained(MODEL)
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32, attn_implementation="eager")
    prompts = [chat_ids(tokenizer, chat) for chat in CHATS]
    reference = {
        "texts": [{"text": text, "ids": tokenizer.encode(text)} for text in TEXTS + shuffled_texts(200)],
        "chats": [
            {"messages": chat, "ids": ids, "greedy": greedy(model, ids)}
            for chat, ids in zip(CHATS, prompts, strict=True)
        ],
        "forward": forward(tokenizer, model),
    }
    Path("reference.json").write_text(json.dumps(reference, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
