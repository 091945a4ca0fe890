"""Write tiny/: a seeded checkpoint of each kind of DeBERTa, with what transformers computes for it.

Run from this folder with torch and transformers installed: python tiny.py
"""

import json
import random
import shutil
import string
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from torch import Tensor
from transformers import DebertaV2Config, PreTrainedTokenizerFast
from transformers import DebertaV2ForSequenceClassification as Model
from transformers.modeling_outputs import SequenceClassifierOutput

MAX_PAIR_TOKENS = 768
ADAPTED_LAYERS = 5
RANK = 16
GRADIENT_STRIDE = 13
CLASSES = ["entailment", "neutral", "contradiction"]
CONTROLS = ["[PAD]", "[CLS]", "[SEP]", "[UNK]"]
WORDS = "the a museum shop train opens closes leaves at on nine ten noon monday friday is not red blue yes no".split()
PROJECTIONS = [
    *("attention.self.query_proj", "attention.self.key_proj", "attention.self.value_proj"),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
]

V3 = {"position_buckets": 16, "max_position_embeddings": 128, "share_att_key": True, "norm_rel_ebd": "layer_norm"}
KINDS: dict[str, dict[str, Any]] = {
    "v3": V3 | {"num_hidden_layers": 3, "id2label": {0: "CONTRADICTION", 1: "ENTAILMENT", 2: "NEUTRAL"}},
    # Deep enough that an adapter leaves more than the first layer alone.
    "two-labels": V3 | {"num_hidden_layers": 7, "id2label": {0: "entailment", 1: "not_entailment"}},
    "v2": {"num_hidden_layers": 2, "id2label": dict(enumerate(reversed(CLASSES))), "max_relative_positions": 24}
    | {"conv_kernel_size": 3, "conv_act": "gelu"},
}


def unigram() -> Tokenizer:
    rng = random.Random(1)
    pieces = ["▁" + word for word in WORDS] + ["▁", "▁open", "ing", "es", *string.ascii_lowercase]
    vocabulary = [(name, 0.0) for name in CONTROLS] + [(piece, round(rng.uniform(-6, -4), 2)) for piece in pieces]
    tokenizer = Tokenizer(models.Unigram(vocabulary, unk_id=3))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.add_special_tokens(CONTROLS)
    tokenizer.post_processor = processors.TemplateProcessing(
        single="[CLS] $A [SEP]", pair="[CLS] $A [SEP] $B [SEP]", special_tokens=[("[CLS]", 1), ("[SEP]", 2)]
    )
    return tokenizer


def pairs() -> list[tuple[str, str]]:
    """Each of WORDS is a token, so some pairs fill a padded length, some share one, and the last is cut."""
    rng = random.Random(2)
    sizes = [(0, 1), (9, 4), (10, 4), (3, 2), (14, 9), (20, 7), (16, 3), (50, 11), (130, 20), (800, 12)]
    drawn = [(" ".join(rng.choices(WORDS, k=first)), " ".join(rng.choices(WORDS, k=second))) for first, second in sizes]
    return [("the shop is opening at 9", "trains leave ZÜRICH"), *drawn]


def seeded(settings: dict[str, Any]) -> Model:
    shape = {"vocab_size": 64, "hidden_size": 32, "pooler_hidden_size": 32, "intermediate_size": 64}
    positions = {"relative_attention": True, "position_biased_input": False, "pos_att_type": ["p2c", "c2p"]}
    config = DebertaV2Config(**shape, **positions, **settings, num_attention_heads=4)
    model = Model(config)
    torch.manual_seed(1)
    for name, weight in model.named_parameters():  # Left as made, biases are 0 and norms 1, and neither would show.
        weight.normal_(1 if "LayerNorm.weight" in name else 0, 1 if "_embeddings" in name else 0.2)
    return model


def forward(model: Model, tokenizer: PreTrainedTokenizerFast, pair: tuple[str, str]) -> SequenceClassifierOutput:
    ids = tokenizer([pair[0]], [pair[1]], truncation="only_first", max_length=MAX_PAIR_TOKENS).input_ids
    return model(torch.tensor(ids), output_hidden_states=True)


def by_class(model: Model, logits: Tensor) -> Tensor:
    """Orders logits as CLASSES. Of two labels, the last two classes share the second's probability."""
    labels = [model.config.id2label[row].lower() for row in range(len(logits))]
    if len(labels) == 2:
        return logits[[0, 1, 1]] + torch.tensor([1, 0.5, 0.5]).log()
    return logits[[labels.index(name) for name in CLASSES]]


def frozen_layers(model: Model) -> int:
    return max(int(model.config.num_hidden_layers) - ADAPTED_LAYERS, 1)


def rounded(values: Tensor) -> list[float]:
    return [float(f"{value:.6g}") for value in values.flatten().tolist()]


def adapt(model: Model) -> dict[str, Tensor]:
    """Adds a random adapter to a model with three labels, and returns its matrices in the order they are stored."""
    layers = range(frozen_layers(model), model.config.num_hidden_layers)
    names = [f"deberta.encoder.layer.{layer}.{name}" for layer in layers for name in PROJECTIONS]
    matrices: dict[str, Tensor] = {}
    for name in [*names, "pooler.dense", "classifier"]:
        module = model.get_submodule(name)
        for part, shape in {".down": (RANK, module.in_features), ".up": (module.out_features, RANK)}.items():
            matrices[name + part] = (0.1 * torch.randn(shape)).half().float().requires_grad_()

        def hook(_module: object, inputs: tuple[Tensor], output: Tensor, name: str = name) -> Tensor:
            change = inputs[0] @ matrices[name + ".down"].T @ matrices[name + ".up"].T
            if name == "classifier":  # The adapter's rows are in the order of CLASSES.
                return output + change[:, by_class(model, torch.arange(3)).argsort()]
            # The position embeddings pass through the query and key projections too, and are not adapted.
            return output if inputs[0].shape[-2] == 2 * model.config.position_buckets else output + change

        module.register_forward_hook(hook)
    return matrices


def adapted(model: Model, tokenizer: PreTrainedTokenizerFast, folder: Path) -> dict[str, Any]:
    """Writes an adapter, and returns the logits, the mean loss and the summed loss's gradient with it."""
    matrices = adapt(model)
    flat = torch.cat([matrix.flatten() for matrix in matrices.values()])
    (folder / "adapter.f16").write_bytes(flat.numpy().astype("<f2").tobytes())
    choices = [[True, False, False], [False, True, True], [False, False, True], [False, True, False]]
    allowed = [choices[i % len(choices)] for i in range(len(pairs()) - 1)]
    with torch.enable_grad():
        logits = torch.stack([by_class(model, forward(model, tokenizer, pair).logits[0]) for pair in pairs()[:-1]])
        losses = -(logits.softmax(1) * torch.tensor(allowed)).sum(1).log()
        losses.sum().backward()
    return {
        "logits": [rounded(row) for row in logits],
        "allowed": allowed,
        "loss": losses.mean().item(),
        "gradient": {name: rounded(matrix.grad.flatten()[::GRADIENT_STRIDE]) for name, matrix in matrices.items()},
    }


def expected(model: Model, tokenizer: PreTrainedTokenizerFast) -> dict[str, Any]:
    text = "the museum opens at nine"
    return {
        "pairs": [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis in pairs()],
        "logits": [rounded(by_class(model, forward(model, tokenizer, pair).logits[0])) for pair in pairs()],
        "text": text,
        "embedding": rounded(forward(model, tokenizer, ("", text)).hidden_states[frozen_layers(model)][0].mean(0)),
    }


def write(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, separators=(",", ":")) + "\n")


def main() -> None:
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    for name, settings in KINDS.items():
        folder = Path("tiny", name)
        shutil.rmtree(folder, ignore_errors=True)
        seeded(settings).half().save_pretrained(folder)
        write(folder / "tokenizer.json", json.loads(unigram().to_str()))
        tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
        model = Model.from_pretrained(folder, dtype=torch.float32)
        results = expected(model, tokenizer)
        if name == "v3":
            results["adapted"] = adapted(model, tokenizer, folder)
        write(folder / "expected.json", results)


if __name__ == "__main__":
    main()
