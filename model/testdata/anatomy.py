"""Write anatomy.json: each tiny checkpoint's layers at a prompt's last token, with derivatives from PyTorch's autograd.

Run from this folder with torch and transformers installed: python anatomy.py
"""

import json
from pathlib import Path
from typing import Any

import torch
from reference import rounded
from torch.autograd.functional import hessian, jacobian
from transformers import AutoModelForCausalLM

DIRECTIONS = 2


def parts(model: Any, prompt: torch.Tensor) -> list[dict[str, Any]]:
    layers: list[dict[str, Any]] = [{} for _ in model.model.layers]

    def keep(module: Any, into: dict[str, Any], name: str, read: Any) -> Any:
        return module.register_forward_hook(lambda _, args, out: into.update({name: rounded(read(args, out)[0, -1])}))

    handles = []
    for block, layer in zip(model.model.layers, layers, strict=True):
        handles += [
            keep(block, layer, "State", lambda _, out: out),
            keep(block.self_attn.o_proj, layer, "Attention", lambda _, out: out),
            keep(block.mlp, layer, "MLP", lambda _, out: out),
            keep(block.mlp.down_proj, layer, "Neurons", lambda args, _: args[0]),
        ]
    for layer, shares in zip(layers, model(prompt, output_attentions=True).attentions, strict=True):
        layer["HeadEntropy"] = rounded(torch.special.entr(shares[0, :, -1]).sum(-1))
        layer["SinkMass"] = rounded(shares[0, :, -1, 0])
    for handle in handles:
        handle.remove()
    return layers


def response(model: Any, prompt: torch.Tensor, layer: int, direction: torch.Tensor) -> dict[str, float]:
    def moved(t: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The log probabilities, and the next layer's state, with this layer's state moved by t."""
        blocks, states = model.model.layers, []
        shift = torch.cat([torch.zeros(prompt.shape[1] - 1, len(direction)), t * direction[None]])
        with (
            blocks[layer].register_forward_hook(lambda _m, _a, out: out + shift),
            blocks[min(layer + 1, len(blocks) - 1)].register_forward_hook(lambda _m, _a, out: states.append(out)),
        ):
            return model(prompt).logits[0, -1].log_softmax(0), states[0][0, -1]

    zero = torch.tensor(0.0)
    logprobs = moved(zero)[0].detach()
    return {
        # The Fisher information is the curvature of the divergence from the unmoved distribution.
        "Fisher": hessian(lambda t: (logprobs.exp() * (logprobs - moved(t)[0])).sum(), zero).item(),
        "Curvature": hessian(lambda t: -moved(t)[0][logprobs.argmax()], zero).item(),
        "Amplification": jacobian(lambda t: moved(t)[1], zero).norm().item(),
    }


def main() -> None:
    torch.manual_seed(1)
    expected = {}
    for folder in sorted(Path("families").iterdir()):
        model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
        prompt = torch.tensor([json.loads((folder / "expected.json").read_text())["chats"][-1]["ids"]])
        layers = parts(model, prompt)
        directions = torch.randint(-2, 3, (len(layers), DIRECTIONS, model.config.hidden_size)).float()
        for index, layer in enumerate(layers):
            layer["Responses"] = [response(model, prompt, index, direction) for direction in directions[index]]
        expected[folder.name] = {
            "Directions": directions.int().tolist(),
            "Layers": layers,
            "SingularValues": rounded(torch.linalg.svdvals(model.lm_head.weight)),
        }
    Path("anatomy.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
