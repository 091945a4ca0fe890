"""Time candor bench, a batched transformers replay and llama.cpp, one after another on the same machine.

    python daemon/bench/peers.py events.jsonl     a real model on real events
    python daemon/bench/peers.py --shape 8B       seeded weights and made-up tokens

Needs torch and transformers. For llama.cpp it needs the gguf package, and llama-bench on the PATH.
Build that for this processor: a generic build can be ten times slower.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers import AutoModelForCausalLM, LlamaConfig

# Layers, width, inner width, heads, key-value heads and vocabulary.
SHAPES = {
    "135M": (30, 576, 1536, 9, 3, 49152),
    "360M": (32, 960, 2560, 15, 5, 49152),
    "1.7B": (24, 2048, 8192, 32, 32, 49152),
    "8B": (32, 4096, 14336, 32, 8, 128256),
}
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
CORES = len(os.sched_getaffinity(0))
BUDGETS = (4096, 16384) if DEVICE == "cuda" else (1024, 2048)


class Sequence(NamedTuple):
    tokens: list[int]
    predicted: slice


def load(model: str, shape: str | None, dtype: torch.dtype) -> Any:
    if not shape:
        return AutoModelForCausalLM.from_pretrained(model, dtype=dtype).to(DEVICE)
    layers, width, inner, heads, kv_heads, vocabulary = SHAPES[shape]
    sizes = {"num_hidden_layers": layers, "hidden_size": width, "intermediate_size": inner, "vocab_size": vocabulary}
    with torch.device(DEVICE):
        config = LlamaConfig(**sizes, num_attention_heads=heads, num_key_value_heads=kv_heads)
        return AutoModelForCausalLM.from_config(config, dtype=dtype)


def replay_seconds(model: Any, sequences: list[Sequence], budget: int) -> float:
    """Batches of like length, and logits only where Candor needs them. Attention measures and scores are left out."""
    start = time.perf_counter()
    waiting = sorted(sequences, key=lambda s: -len(s.tokens))
    while waiting:
        longest = len(waiting[0].tokens)
        count = sum(len(s.tokens) > 0.8 * longest for s in waiting[: max(1, budget // longest)])
        batch, waiting = waiting[:count], waiting[count:]
        # Padding on the right needs no mask: attention is causal.
        ids = torch.tensor([s.tokens + [0] * (longest - len(s.tokens)) for s in batch], device=DEVICE)
        final = model.model(ids, output_hidden_states=True, use_cache=False).last_hidden_state
        states = torch.cat([final[i, s.predicted] for i, s in enumerate(batch)])
        logprobs = model.lm_head(states).float().log_softmax(-1)
        logprobs.topk(24).values.cpu()
        (logprobs.exp() * logprobs).sum(-1).cpu()
    return time.perf_counter() - start


def best_replay(name: str, shape: str | None, sequences: list[Sequence]) -> tuple[Any, str, float]:
    """Picks the dtype on a sample, and then takes the faster of two batch sizes."""
    sample, trials = sequences[:4], []
    for dtype in (torch.bfloat16,) if DEVICE == "cuda" else (torch.bfloat16, torch.float32):
        model = load(name, shape, dtype)
        replay_seconds(model, sample, BUDGETS[0])
        trials.append((replay_seconds(model, sample, BUDGETS[0]), str(dtype), model))
    _, dtype_name, model = min(trials, key=lambda trial: trial[0])
    return model, dtype_name, min(replay_seconds(model, sequences, budget) for budget in BUDGETS)


def llama_cpp_prompt_rate(model: Any, folder: Path) -> float:
    """Writes the weights as Q8_0 with no tokenizer, which is enough to time them."""
    import gguf

    config, path = model.config, folder / "model.gguf"
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(4096)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_vocab_size(config.vocab_size)
    writer.add_tokenizer_model("none")
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weight in model.named_parameters():
        values, renamed = weight.float().cpu().numpy(), names.get_name(name, try_suffixes=(".weight",))
        if values.ndim == 1:
            writer.add_tensor(renamed, values)
        else:
            writer.add_tensor(renamed, gguf.quantize(values, q8), raw_dtype=q8)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    command = ["llama-bench", "-m", str(path), "-p", "512", "-n", "0", "-r", "3", "-t", str(CORES), "-o", "json"]
    runs = json.loads(subprocess.run([*command, "-fa", "0,1"], check=True, capture_output=True).stdout)
    return max(float(run["avg_ts"]) for run in runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--candor", default="bin/candor")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--shape", choices=SHAPES)
    work.add_argument("events", nargs="?")
    args = parser.parse_args()
    torch.set_grad_enabled(False)
    torch.set_num_threads(CORES)

    with tempfile.TemporaryDirectory() as folder:
        figures = Path(folder, "figures.json")
        target = ["--shape", args.shape] if args.shape else ["--model", args.model, args.events]
        subprocess.run([args.candor, "bench", "--json", str(figures), *target], check=True)
        ours = json.loads(figures.read_text())
        engine, traffic = ours["engines"][0], ours.get("traffic")
        if traffic:
            read = traffic["sequences"]
            sequences = [Sequence(s["Tokens"], slice(s["From"], len(s["Tokens"]) - s["Unpredicted"])) for s in read]
        else:
            made_up = torch.randint(SHAPES[args.shape][-1], (128 if DEVICE == "cuda" else 4, 512))
            sequences = [Sequence(tokens, slice(384, 512)) for tokens in made_up.tolist()]

        model, dtype, seconds = best_replay(args.model, args.shape, sequences)
        if traffic:
            rate = traffic["events"] / seconds
            on, off = traffic["cached"] / rate, traffic["uncached"] / rate
            print(f"transformers in {dtype}: {rate:.2f} events/s. Candor: {on:.2f}× with its cache, {off:.2f}× without")
        else:
            rate = 512 * len(sequences) / seconds
            print(f"transformers in {dtype}: {rate:.0f} tokens/s. Candor's replay: {engine['replay'] / rate:.2f}×")
        if shutil.which("llama-bench"):
            rate = llama_cpp_prompt_rate(model, Path(folder))
            print(f"llama.cpp in Q8_0: {rate:.0f} prompt tokens/s. Candor: {engine['prompt'] / rate:.2f}×")
        else:
            print("llama-bench is not on the PATH: llama.cpp was not timed")


if __name__ == "__main__":
    main()
