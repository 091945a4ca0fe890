# /// script
# requires-python = ">=3.11"
# dependencies = ["torch", "transformers"]
# ///
"""Time Candor beside PyTorch on the same two models, one after the other, and print a table.

    peers.py mix.jsonl other.jsonl    the real models on events, and the median inline check
    peers.py                          parity with the CPU, and then made-up work: run this on a new GPU host

It needs Candor's binary, torch and transformers. `uv run peers.py` installs the last two.
"""

import argparse
import json
import os
import secrets
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer, LlamaConfig
from transformers.utils.logging import disable_progress_bar

# Layers, width, inner width, heads, key-value heads and vocabulary.
SHAPES = {
    "135M": (30, 576, 1536, 9, 3, 49152),
    "360M": (32, 960, 2560, 15, 5, 49152),
    "1.7B": (24, 2048, 8192, 32, 32, 49152),
    "8B": (32, 4096, 14336, 32, 8, 128256),
}
ON_GPU = torch.cuda.is_available()
DEVICE = "cuda" if ON_GPU else "cpu"
DTYPES = (torch.bfloat16,) if ON_GPU else (torch.bfloat16, torch.float32)
# The tokens of a batch, of which PyTorch is given the faster.
BUDGETS = (4096, 16384) if ON_GPU else (512, 2048)
# The tokens of evidence that the checker encodes together.
BLOCK_TOKENS = 512
WARM_UP = {"prompt": "When does it open?", "context": ["The hall opens at nine."], "response": "It opens at nine."}


class Sequence(NamedTuple):
    tokens: list[int]
    predicted: slice = slice(0)


Forward = Callable[[Any, list[Sequence], torch.Tensor], None]


def replay(model: Any, batch: list[Sequence], ids: torch.Tensor) -> None:
    """Logits only where Candor needs them. Padding on the right needs no mask, as attention is causal."""
    final = model.model(ids, output_hidden_states=True, use_cache=False).last_hidden_state
    logprobs = model.lm_head(torch.cat([final[i, s.predicted] for i, s in enumerate(batch)])).float().log_softmax(-1)
    logprobs.topk(24).values.cpu()
    (logprobs.exp() * logprobs).sum(-1).cpu()


def classify(model: Any, _: list[Sequence], ids: torch.Tensor) -> None:
    model(ids, attention_mask=ids != 0).logits.cpu()


def batched_seconds(forward: Forward, model: Any, sequences: list[Sequence], budget: int) -> float:
    start = time.perf_counter()
    waiting = sorted(sequences, key=lambda s: -len(s.tokens))
    while waiting:
        longest = len(waiting[0].tokens)
        count = sum(len(s.tokens) > 0.8 * longest for s in waiting[: max(1, budget // longest)])
        batch, waiting = waiting[:count], waiting[count:]
        forward(model, batch, torch.tensor([s.tokens + [0] * (longest - len(s.tokens)) for s in batch], device=DEVICE))
    return time.perf_counter() - start


def load(name: str, kind: Any, dtype: torch.dtype) -> Any:
    if name not in SHAPES:
        return kind.from_pretrained(name, dtype=dtype).to(DEVICE).eval()
    layers, width, inner, heads, kv_heads, vocabulary = SHAPES[name]
    sizes = {"num_hidden_layers": layers, "hidden_size": width, "intermediate_size": inner, "vocab_size": vocabulary}
    with torch.device(DEVICE):
        config = LlamaConfig(**sizes, num_attention_heads=heads, num_key_value_heads=kv_heads)
        return kind.from_config(config, dtype=dtype).eval()


def fastest(name: str, forward: Forward) -> Callable[[Forward, list[Sequence]], float]:
    """Returns a timer of the model at its faster dtype, and then its faster batch size, as found on made-up tokens."""
    kind = AutoModelForCausalLM if forward is replay else AutoModelForSequenceClassification

    def trial(model: Any, budget: int) -> float:
        sample = [Sequence(list(range(1, 257)), slice(192, 256))] * (budget // 256)
        batched_seconds(forward, model, sample if ON_GPU else [Sequence([1, 2], slice(2))], budget)  # To warm up.
        return batched_seconds(forward, model, sample, budget) / budget

    trials = [(trial(model, BUDGETS[0]), model) for model in (load(name, kind, dtype) for dtype in DTYPES)]
    small_batches, model = min(trials, key=lambda timed: timed[0])
    budget = BUDGETS[0] if small_batches < trial(model, BUDGETS[1]) else BUDGETS[1]
    print(f"PyTorch runs {name} in {model.dtype}, {budget} tokens a batch", file=sys.stderr)

    def seconds(forward: Forward, sequences: list[Sequence]) -> float:
        return min(batched_seconds(forward, model, sequences, budget) for _ in range(3 if ON_GPU else 1))

    return seconds


kept_fastest = cache(fastest)


def sequences_of(recorded: list[dict[str, Any]] | None) -> list[Sequence]:
    return [Sequence(s["Tokens"], slice(s["From"], len(s["Tokens"]) - s["Unpredicted"])) for s in recorded or []]


def checker_seconds(work: dict[str, Any]) -> float:
    """Each distinct block of evidence and claim once. It spares PyTorch the claims' attention to the blocks."""
    encode = AutoTokenizer.from_pretrained(work["name"]).encode
    distinct: set[tuple[str, tuple[int, ...]]] = set()
    for reading in work["readings"] or []:
        evidence = " ".join(unit["Text"] for unit in reading["Evidence"] or [])
        tokens = encode(evidence) if evidence else []
        distinct |= {("", tuple(tokens[at : at + BLOCK_TOKENS])) for at in range(0, len(tokens), BLOCK_TOKENS)}
        for claim in reading["Claims"]:
            tokens = encode(claim["Premise"], claim["Hypothesis"], truncation=True, max_length=768)
            distinct.add((evidence, tuple(tokens)))
    return kept_fastest(work["name"], classify)(classify, [Sequence(list(tokens)) for _, tokens in distinct])


def bench(command: list[str], *arguments: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        figures = Path(folder, "figures.json")
        subprocess.run([*command, "--json", str(figures), *arguments], check=True, stdout=sys.stderr)
        return json.loads(figures.read_text())


def score_rate(command: list[str], lines: list[str]) -> float:
    """Events a second through `candor score`, once one event has shown that the models are loaded."""
    with subprocess.Popen([*command, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as scorer:
        assert scorer.stdin and scorer.stdout
        print(json.dumps(WARM_UP), file=scorer.stdin, flush=True)
        scorer.stdout.readline()
        start = time.perf_counter()
        results, _ = scorer.communicate("".join(lines))
        if len(results.splitlines()) != len(lines):
            sys.exit(f"{command[0]} gave {len(results.splitlines())} results for {len(lines)} events")
        return len(lines) / (time.perf_counter() - start)


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


@contextmanager
def serving(command: list[str]) -> Iterator[Callable[[dict[str, Any]], float]]:
    """Starts a daemon of its own, and yields a function that returns the seconds of one inline check."""
    address, token = free_address(), secrets.token_hex()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def check(event: dict[str, Any]) -> float:
        body = json.dumps(event | {"deadline_ms": 300_000}).encode()
        request = urllib.request.Request(f"http://{address}/v1/check", body, {"Authorization": f"Bearer {token}"})
        start = time.perf_counter()
        opener.open(request).read()
        return time.perf_counter() - start

    def ready() -> bool:
        try:
            return bool(opener.open(f"http://{address}/-/ready").status == 200)
        except OSError:
            return False

    # The operator's own settings could name a NATS server that is in use.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CANDOR_")}
    with tempfile.TemporaryDirectory() as folder:
        places = ["--data-dir", folder, "--web.listen-address", address, "--nats-listen", free_address()]
        with subprocess.Popen([*command, *places], env=environment | {"CANDOR_TOKEN": token}) as daemon:
            try:
                while not ready():
                    if daemon.poll() is not None:
                        sys.exit(f"{command[0]} did not start")
                    time.sleep(0.2)
                check(WARM_UP)
                yield check
            finally:
                daemon.terminate()


def print_table(headings: list[str], rows: dict[str, list[str]]) -> None:
    for cells in [["", *headings], ["---"] * (len(headings) + 1), *([name, *row] for name, row in rows.items())]:
        print("|", " | ".join(cells), "|")


def time_events(args: argparse.Namespace) -> None:
    rows: dict[str, list[str]] = {}
    files = [[f"{line}\n" for line in path.read_text().split("\n") if line][: args.limit] for path in args.events]

    def command(binary: str, subcommand: str) -> list[str]:
        return [binary, subcommand, "--model", args.model, "--backend", "cuda" if ON_GPU else "go"]

    def add(name: str, value: float) -> None:
        rows.setdefault(name, []).append(f"{value:.2f}")

    for lines in files:
        with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as events:
            print("".join(lines), file=events, end="", flush=True)
            ours = bench(command(args.candor, "bench"), "--quick", events.name)["traffic"]
        seconds = kept_fastest(args.model, replay)(replay, sequences_of(ours["sequences"]))
        seconds += sum(checker_seconds(work) for work in ours["checkers"] or [])
        add("Candor, events a second", ours["cached"])
        add("PyTorch, events a second", len(lines) / seconds)
        add("Ratio", ours["cached"] * seconds / len(lines))
        if args.older:
            add("Older Candor, events a second", score_rate(command(args.older, "score"), lines))
        add("Candor's peak memory, GB", ours["peak_bytes"] / 1e9)
    for name, binary in {"Candor": args.candor, "Older Candor": args.older}.items():
        if not binary:
            continue
        with serving(command(binary, "serve")) as check:
            for lines in files:
                sample = lines[:: max(1, len(lines) // args.checks)][: args.checks]
                add(f"{name}, median inline check in seconds", statistics.median(check(json.loads(s)) for s in sample))
    print_table([f"{path.name}, {len(lines)} events" for path, lines in zip(args.events, files, strict=True)], rows)


def time_made_up_work(args: argparse.Namespace) -> None:
    shapes = [f"--shape={shape}" for shape in args.shape or (["360M", "8B"] if ON_GPU else ["360M"])]
    ours = bench([args.candor, "bench", "--backend", "cuda" if ON_GPU else "go"], "--check", *shapes)
    checker = ours["checker"]
    rates = {"Claim checker, answers a second": (checker["rate"], len(checker["readings"]) / checker_seconds(checker))}
    for engine in ours["engines"]:
        sequences = sequences_of(engine["sequences"])
        theirs = sum(len(s.tokens) for s in sequences) / fastest(engine["name"], replay)(replay, sequences)
        rates[f"Replay at the {engine['name']} shape, tokens a second"] = (engine["replay"], theirs)
    print(f"Parity passed on {torch.cuda.get_device_name() if ON_GPU else 'the CPU: PyTorch sees no GPU'}.\n")
    rows = {name: [f"{a:.1f}", f"{b:.1f}", f"{a / b:.2f}"] for name, (a, b) in rates.items()}
    print_table(["Candor", "PyTorch", "Ratio"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("events", nargs="*", type=Path, help="files of events, one column each")
    parser.add_argument("--candor", default="bin/candor", help="the binary")
    parser.add_argument("--older", help="an earlier release's binary, to time on the events too")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct", help="the replay model for events")
    parser.add_argument("--limit", type=int, default=90, help="how many events of each file to read")
    parser.add_argument("--checks", type=int, default=15, help="how many of them to check inline")
    parser.add_argument("--shape", action="append", choices=SHAPES, help="for made-up work: 360M, and on a GPU 8B")
    args = parser.parse_args()
    disable_progress_bar()
    torch.set_grad_enabled(False)
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    # A host may have no cuBLAS but the one that comes with torch.
    bundled = [str(folder) for folder in Path(torch.__file__).parent.parent.glob("nvidia/*/lib")]
    os.environ["LD_LIBRARY_PATH"] = ":".join(filter(None, [os.environ.get("LD_LIBRARY_PATH"), *bundled]))
    if args.events:
        time_events(args)
    else:
        time_made_up_work(args)


if __name__ == "__main__":
    main()
