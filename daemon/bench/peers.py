# /// script
# requires-python = ">=3.11"
# dependencies = ["torch", "transformers"]
# ///
"""Time Candor beside PyTorch on the same two models, one after the other, and print a table.

    peers.py mix.jsonl other.jsonl    the real models on events: alone, through the daemon's queue, and inline
    peers.py                          parity with the CPU, and then made-up work

On a GPU it always does the second too, so one run with events prints every figure.

It needs Candor's binary, torch and transformers. `uv run peers.py` installs the last two.
"""

import argparse
import json
import os
import re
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


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


class Daemon:
    """A client of a daemon that this script started."""

    def __init__(self) -> None:
        self.address, self.token = free_address(), secrets.token_hex()
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(self, path: str, event: dict[str, Any] | None = None) -> str:
        body = None if event is None else json.dumps(event).encode()
        request = urllib.request.Request(f"http://{self.address}{path}", body, {"X-Candor-Token": self.token})
        return str(self.opener.open(request).read().decode())

    def is_ready(self) -> bool:
        try:
            self.call("/-/ready")
        except OSError:
            return False
        return True

    def check_seconds(self, event: dict[str, Any]) -> float:
        start = time.perf_counter()
        self.call("/v1/check", event | {"deadline_ms": 300_000})
        return time.perf_counter() - start

    def queue_rate(self, events: list[dict[str, Any]]) -> float:
        """Events a second from being sent, through NATS, to their stored results."""
        start, scored = time.perf_counter(), r'candor_results_total{app="queued",.*} (\d+)'
        for i, event in enumerate(events):
            self.call("/v1/events", event | {"app": "queued", "id": str(i)})
        while sum(map(int, re.findall(scored, self.call("/metrics")))) < len(events):
            if time.perf_counter() - start > 60 * len(events):
                sys.exit("the queued events were not all scored")
            time.sleep(0.02 if ON_GPU else 0.2)
        return len(events) / (time.perf_counter() - start)


@contextmanager
def serving(command: list[str]) -> Iterator[Daemon]:
    daemon = Daemon()
    # The operator's own settings could name a NATS server that is in use.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CANDOR_")}
    with tempfile.TemporaryDirectory() as folder:
        places = ["--data-dir", folder, "--web.listen-address", daemon.address, "--nats-listen", free_address()]
        with subprocess.Popen([*command, *places], env=environment | {"CANDOR_TOKEN": daemon.token}) as process:
            try:
                while not daemon.is_ready():
                    if process.poll() is not None:
                        sys.exit(f"{command[0]} did not start")
                    time.sleep(0.2)
                daemon.check_seconds(WARM_UP)
                yield daemon
            finally:
                process.terminate()


def print_table(headings: list[str], rows: dict[str, list[str]]) -> None:
    for cells in [["", *headings], ["---"] * (len(headings) + 1), *([name, *row] for name, row in rows.items())]:
        print("|", " | ".join(cells), "|")
    print()


def time_events(args: argparse.Namespace) -> None:
    rows: dict[str, list[str]] = {}
    files = [[f"{line}\n" for line in path.read_text().split("\n") if line][: args.limit] for path in args.events]

    def command(subcommand: str) -> list[str]:
        backend = "cuda" if ON_GPU else "go"
        return [args.candor, subcommand, "--model", args.model, "--backend", backend, "--precision", args.precision]

    def add(name: str, value: float) -> None:
        rows.setdefault(name, []).append(f"{value:.2f}")

    for lines in files:
        with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as events:
            print("".join(lines), file=events, end="", flush=True)
            ours = bench(command("bench"), "--quick", events.name)["traffic"]
        seconds = kept_fastest(args.model, replay)(replay, sequences_of(ours["sequences"]))
        seconds += sum(checker_seconds(work) for work in ours["checkers"] or [])
        add("Candor, events a second", ours["cached"])
        add("PyTorch, events a second", len(lines) / seconds)
        add("Ratio", ours["cached"] * seconds / len(lines))
        add("Candor's processor time for an event, ms", 1000 * ours["processor_seconds"])
        add("Candor's peak memory, GB", ours["peak_bytes"] / 1e9)
    # Each figure has a daemon of its own, so that neither finds the other's evidence in a cache.
    with serving(command("serve")) as daemon:
        for lines in files:
            sample = lines[:: max(1, len(lines) // args.checks)][: args.checks]
            add("Median inline check, seconds", statistics.median(daemon.check_seconds(json.loads(s)) for s in sample))
    for lines in files:
        with serving([*command("serve"), "--action=observe"]) as daemon:
            add("Through NATS, events a second", daemon.queue_rate([json.loads(line) for line in lines]))
    print_table([f"{path.name}, {len(lines)} events" for path, lines in zip(args.events, files, strict=True)], rows)


def time_made_up_work(args: argparse.Namespace) -> None:
    shapes = [f"--shape={shape}" for shape in args.shape or (["360M", "8B"] if ON_GPU else ["360M"])]
    ours = bench([args.candor, "bench", "--backend", "cuda" if ON_GPU else "go"], "--check", *shapes)
    checker = ours["checker"]
    claims = sum(len(reading["Claims"]) for reading in checker["readings"])
    ours_claims = checker["rate"] * claims / len(checker["readings"])
    rates = {"Claim checker, claims a second": (ours_claims, claims / checker_seconds(checker))}
    for engine in ours["engines"]:
        sequences = sequences_of(engine["sequences"])
        theirs = sum(len(s.tokens) for s in sequences) / fastest(engine["name"], replay)(replay, sequences)
        rates[f"Replay at the {engine['name']} shape, tokens a second"] = (engine["replay"], theirs)
    print(f"Parity passed on {torch.cuda.get_device_name() if ON_GPU else 'the CPU: PyTorch sees no GPU'}.\n")
    rows = {name: [f"{a:.1f}", f"{b:.1f}", f"{a / b:.2f}"] for name, (a, b) in rates.items()}
    print_table(["Candor", "PyTorch", "Ratio"], rows)
    figures: dict[str, Callable[[dict[str, Any]], float]] = {
        "A bare product, GFLOP/s": lambda e: e["product_rate"] / 1e9,
        "The replay's share of that, %": lambda e: 100 * e["replay_rate"] / e["product_rate"],
        "Decoding alone, tokens a second": lambda e: e["decode_alone"],
        "Decoding in a batch, tokens a second": lambda e: e["decode_batched"],
    }
    rows = {name: [f"{figure(engine):.0f}" for engine in ours["engines"]] for name, figure in figures.items()}
    print_table([engine["name"] for engine in ours["engines"]], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("events", nargs="*", type=Path, help="files of events, one column each")
    parser.add_argument("--candor", default="bin/candor", help="the binary")
    parser.add_argument("--precision", default="auto", help="Candor's, on the events")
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
    if ON_GPU or not args.events:
        time_made_up_work(args)


if __name__ == "__main__":
    main()
