"""Write families/: a tiny seeded checkpoint of each architecture, with what transformers computes for it.

Each has its family's tokenizer pipeline, trained on our own texts, and a model-written template in its family's format.
Run from this folder with torch and transformers installed: python families.py
"""

import json
import shutil
from pathlib import Path
from typing import Any

import torch
from reference import CHATS, TEXTS, chat_ids, rounded, shuffled_texts
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

VOCABULARY = 640
LAYERS = 3
TAPS = [LAYERS * eighths // 8 for eighths in range(3, 8)]
WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|DIGITS"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)

HEADERS = (
    "{{ bos_token }}{% for turn in messages %}"
    "<|start_header_id|>{{ turn.role }}<|end_header_id|>\n\n{{ turn.content | trim }}<|eot_id|>{% endfor %}"
    "<|start_header_id|>assistant<|end_header_id|>{{ '\n\n' }}"
)
CHATML = (
    "{% for turn in messages %}<|im_start|>{{ turn.role }}\n{{ turn.content }}<|im_end|>\n{% endfor %}"
    "<|im_start|>assistant{{ '\n' }}"
)
THINKING = CHATML + "{% if enable_thinking is false %}<think>\n\n</think>{{ '\n\n' }}{% endif %}"
INSTRUCTIONS = (
    "{{ bos_token }}{% for turn in messages %}"
    "{% if turn.role != ['user', 'assistant'][loop.index0 % 2] %}{{ raise_exception('out of turn') }}{% endif %}"
    "{% if turn.role == 'user' %}[INST] {{ turn.content }}[/INST]{% else %} {{ turn.content }}</s>{% endif %}"
    "{% endfor %}"
)


def byte_level(digits: str, controls: list[str], llama: bool = False) -> Any:
    tokenizer = Tokenizer(models.BPE(ignore_merges=llama))
    if not llama:
        tokenizer.normalizer = normalizers.NFC()
    words = pre_tokenizers.Split(Regex(WORDS.replace("DIGITS", digits)), "isolated")
    spelling = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Sequence([words, spelling]), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(vocab_size=600, initial_alphabet=pre_tokenizers.ByteLevel.alphabet())
    tokenizer.train_from_iterator(TEXTS, trainer)
    saved = json.loads(tokenizer.to_str())
    if llama:  # Some words can then be reached only by ignoring the merges.
        saved["model"]["merges"] = saved["model"]["merges"][:-100]
    tokenizer = Tokenizer.from_str(json.dumps(saved))
    tokenizer.add_special_tokens(controls)
    return tokenizer


def sentence_piece(by_normalizer: bool) -> Any:
    tokenizer = Tokenizer(models.BPE(byte_fallback=True))
    if by_normalizer:
        tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    else:
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    spelled = [f"<0x{value:02X}>" for value in range(256)]
    trainer = trainers.BpeTrainer(vocab_size=600, special_tokens=spelled, initial_alphabet=["\ufffd"])
    tokenizer.train_from_iterator(TEXTS[:7], trainer)
    tokenizer = Tokenizer.from_str(json.dumps(json.loads(tokenizer.to_str()) | {"added_tokens": []}))
    controls = ["<s>", "</s>", "[INST]", "[/INST]"]
    tokenizer.add_special_tokens([AddedToken(name, normalized=False, special=True) for name in controls])
    return tokenizer


def wrap(tokenizer: Any, template: str, eos: str, bos: str | None = None) -> Any:
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, chat_template=template, eos_token=eos, bos_token=bos)


def families() -> dict[str, tuple[Any, dict[str, Any]]]:
    headers = ["<|begin_of_text|>", "<|start_header_id|>", "<|end_header_id|>", "<|eot_id|>"]
    llama = wrap(byte_level(r"\p{N}{1,3}", headers, llama=True), HEADERS, headers[3], headers[0])
    qwen2 = wrap(byte_level(r"\p{N}", ["<|im_start|>", "<|im_end|>"]), CHATML, "<|im_end|>")
    qwen3 = wrap(byte_level(r"\p{N}", ["<|im_start|>", "<|im_end|>"]), THINKING, "<|im_end|>")
    qwen3.add_tokens(["<think>", "</think>"])
    stretched = {"factor": 8.0, "original_max_position_embeddings": 128, "rope_theta": 5e4}
    llama3_rope = stretched | {"rope_type": "llama3", "low_freq_factor": 1.0, "high_freq_factor": 4.0}
    return {
        "llama3": (llama, {"model_type": "llama", "rope_parameters": llama3_rope}),
        "llama2": (
            wrap(sentence_piece(by_normalizer=True), INSTRUCTIONS, "</s>", "<s>"),
            {"model_type": "llama", "attention_bias": True, "mlp_bias": True}
            | {"rope_parameters": {"rope_type": "linear", "factor": 2.0, "rope_theta": 1e4}},
        ),
        "mistral": (
            wrap(sentence_piece(by_normalizer=False), INSTRUCTIONS, "</s>", "<s>"),
            {"model_type": "mistral", "sliding_window": 9},
        ),
        "qwen2": (
            qwen2,
            {"model_type": "qwen2", "use_sliding_window": True, "sliding_window": 9, "max_window_layers": 1}
            | {"tie_word_embeddings": True, "rope_parameters": stretched | {"rope_type": "yarn"}},
        ),
        "qwen3": (qwen3, {"model_type": "qwen3", "head_dim": 32, "tie_word_embeddings": True}),
    }


def seeded(settings: dict[str, Any], eos: int) -> Any:
    shape = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 4, "num_key_value_heads": 2}
    size = {"vocab_size": VOCABULARY, "num_hidden_layers": LAYERS, "max_position_embeddings": 1024}
    config = AutoConfig.for_model(**shape, **size, **settings, eos_token_id=eos)
    model = AutoModelForCausalLM.from_config(config)
    torch.manual_seed(1)
    for name, weight in model.named_parameters():  # Left as made, biases are 0 and norms 1, and neither would show.
        weight.normal_(1 if "norm" in name else 0, 0.2)
    return model


def continued(model: Any, prompt: list[int], edit: Any = None, contrast: list[int] | None = None) -> list[int]:
    """Greedy tokens with no cache. edit changes the input of the last layer, from the prompt's last token on."""

    def hook(_module: Any, inputs: tuple[Any, ...]) -> tuple[Any, ...]:
        states = inputs[0].clone()
        states[:, len(prompt) - 1 :] = edit(states[:, len(prompt) - 1 :])
        return (states, *inputs[1:])

    handle = model.model.layers[TAPS[-1]].register_forward_pre_hook(hook) if edit else None
    tokens: list[int] = []
    for _ in range(12):
        logits = model(torch.tensor([prompt + tokens])).logits[0, -1]
        if contrast:
            other = model(torch.tensor([contrast + tokens])).logits[0, -1]
            implausible = logits.softmax(0) < logits.softmax(0).max() / 10
            logits = (2.5 * logits - 1.5 * other).masked_fill(implausible, -torch.inf)
        if logits.argmax() == model.config.eos_token_id:
            break
        tokens.append(int(logits.argmax()))
    if handle:
        handle.remove()
    return tokens


def expected(tokenizer: Any, model: Any) -> dict[str, Any]:
    chats = [chat[1:] if chat[0]["role"] == "system" else chat for chat in CHATS]
    tokenizer.chat_template = "{% set enable_thinking = false %}" + tokenizer.chat_template
    prompts = [chat_ids(tokenizer, chat) for chat in chats]
    prompt = prompts[-1]
    out = model(torch.tensor([prompt]), output_hidden_states=True)
    logprobs = out.logits[0].log_softmax(-1)
    shift, basis = 3 * torch.randn(32), torch.linalg.qr(torch.randn(32, 5))[0].T
    texts = [*TEXTS, *shuffled_texts(60), "▁ already ▁spaced", "A\u030a\u0301 \u1100\u1161 \u212b"]
    return {
        "texts": [{"text": text, "ids": tokenizer.encode(text, add_special_tokens=False)} for text in texts],
        "chats": [{"messages": chat, "ids": ids} for chat, ids in zip(chats, prompts, strict=True)],
        "states": [rounded(out.hidden_states[tap][0, :, ::8]) for tap in TAPS],
        "logprob": rounded(logprobs[:-1].gather(1, torch.tensor(prompt)[1:, None])),
        "shift": rounded(shift),
        "basis": rounded(basis),
        "greedy": continued(model, prompt),
        "steered": continued(model, prompt, lambda h: h + shift),
        "blended": continued(model, prompt, lambda h: 0.25 * h + 0.75 * h @ basis.T @ basis + shift),
        "contrasted": continued(model, prompt, contrast=prompts[0]),
    }


def main() -> None:
    torch.set_grad_enabled(False)
    for name, (tokenizer, settings) in families().items():
        folder = Path("families", name)
        shutil.rmtree(folder, ignore_errors=True)
        half = torch.float16 if name == "llama2" else torch.bfloat16
        shard = "60KB" if name == "llama3" else "1GB"
        seeded(settings, tokenizer.eos_token_id).to(half).save_pretrained(folder, max_shard_size=shard)
        tokenizer.save_pretrained(folder)
        (folder / "generation_config.json").unlink()
        saved = folder / "tokenizer.json"
        saved.write_text(json.dumps(json.loads(saved.read_text()), separators=(",", ":")) + "\n")
        model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
        (folder / "expected.json").write_text(json.dumps(expected(tokenizer, model), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
