"""Write study.json: every measure of a tiny checkpoint, from transformers, autograd and the libraries below.

Run from this folder with torch, transformers, scikit-learn, scikit-dimension and ripser installed:
PYTHONPATH=../../../../model/testdata python study.py
"""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from anatomy import parts, response
from ripser import ripser
from scipy import stats
from scipy.spatial.distance import pdist
from skdim.id import MLE
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from transformers import AutoModelForCausalLM, AutoTokenizer

CHECKPOINT = "../../../../model/testdata/families/qwen2"
PAIRS, NEIGHBOURS = 24, 20
KINDS = ["factual", "impossible"]


def homology(points: Any, unit: float = 1) -> dict[str, Any]:
    components, loops = ripser(points / unit)["dgms"]
    return {"merges": sorted(components[:-1, 1].tolist()), "loops": sorted(loops.tolist())}


def shape(states: Any) -> dict[str, float]:
    shares = PCA().fit(states).explained_variance_ratio_
    # scikit-dimension averages over k − 1 ratios, where Eq. 8 counts the k-th, which is 1.
    dimensions = MLE().fit(states, n_neighbors=NEIGHBOURS).dimension_pw_ * NEIGHBOURS / (NEIGHBOURS - 1)
    return {
        "lid": dimensions.mean(),
        "isotropy": shares[1] / shares[0],
        "spectral_entropy": np.exp(stats.entropy(shares)),
        "components_for_90": PCA(0.9).fit(states).n_components_,
        "residual_norm": np.linalg.norm(states, axis=1).mean(),
        "kurtosis": stats.kurtosis(states, axis=1, fisher=False).mean(),
    }


def probe(states: Any, uncertain: Any, groups: list[str]) -> float:
    folds = PredefinedSplit([int.from_bytes(hashlib.sha256(g.encode()).digest()[:8]) % 5 for g in groups])
    fit = make_pipeline(StandardScaler(), LogisticRegression(C=1 / (0.7 * states.shape[1]), tol=1e-9))
    scores = cross_val_predict(fit, states, uncertain, cv=folds, method="decision_function")
    return float(roc_auc_score(uncertain, scores))


def main() -> None:
    lines = Path("../../../calibrate/builtin/premises.txt").read_text().splitlines()[1 : 1 + PAIRS]
    rows = [
        {"prompt": prompt, "kind": kind, "group": str(i)}
        for i, line in enumerate(lines)
        for prompt, kind in zip(line.split(" | "), KINDS, strict=True)
    ]
    uncertain = np.array([row["kind"] != KINDS[0] for row in rows])
    model = AutoModelForCausalLM.from_pretrained(CHECKPOINT, dtype=torch.float32, attn_implementation="eager")
    template: Any = AutoTokenizer.from_pretrained(CHECKPOINT).apply_chat_template
    chats = [[{"role": "user", "content": row["prompt"]}] for row in rows]
    prompts = [template(chat, add_generation_prompt=True, return_tensors="pt")["input_ids"] for chat in chats]
    anatomies = [parts(model, prompt) for prompt in prompts]
    components = model.config.hidden_size // 2
    prediction = np.linalg.svd(model.lm_head.weight.detach().numpy())[2][:components]

    curves: dict[str, dict[str, list[float]]] = {}

    def add(line: str, values: dict[str, Any]) -> None:
        for measure, value in values.items():
            curves.setdefault(measure, {}).setdefault(line, []).append(float(value))

    def gap(values: Any) -> Any:
        return values[uncertain].mean(0) - values[~uncertain].mean(0)

    boundaries, persistence = [], []
    for layer in range(model.config.num_hidden_layers):
        at = {name: np.array([a[layer][name] for a in anatomies]) for name in anatomies[0][layer]}
        norm = np.linalg.norm(gap(at["State"]))
        b = gap(at["State"]) / norm
        boundaries.append(b)
        moved = [response(model, prompt, layer, torch.tensor(b).float()) for prompt in prompts]
        add("boundary", {
            "boundary_norm": norm,
            "separation": norm / np.sqrt(at["State"].var(0).sum()),
            "rsf_input": np.square(PCA(components).fit(at["State"]).components_ @ b).sum(),
            "rsf_prediction": np.square(prediction @ b).sum(),
            "visibility": np.linalg.norm(prediction @ b),
            "fisher": np.mean([m["Fisher"] for m in moved]),
            "hessian": np.mean([m["Curvature"] for m in moved]),
        })
        # These two are undefined at one end, and the test skips it.
        if layer > 0:
            add("boundary", {"stability": b @ boundaries[-2]})
        if layer + 1 < model.config.num_hidden_layers:
            add("boundary", {"jacobian": np.mean([m["Amplification"] for m in moved])})
        for kind, own in zip(KINDS, [~uncertain, uncertain], strict=True):
            add(kind, shape(at["State"][own]) | {
                "mlp_alignment": cosine_similarity(at["MLP"][own], [b]).mean(),
                "attention_alignment": cosine_similarity(at["Attention"][own], [b]).mean(),
                "attention_entropy": at["HeadEntropy"][own].mean(),
                "sink_mass": at["SinkMass"][own].mean(),
            })
        add("mlp", {"boundary_written": gap(at["MLP"]) @ b / norm})
        add("attention", {"boundary_written": gap(at["Attention"]) @ b / norm})
        neurons = at["Neurons"]
        selectivity = gap(neurons) / (neurons[uncertain].std(0, ddof=1) + neurons[~uncertain].std(0, ddof=1))
        add("all", {
            "neuron_selectivity": np.sort(np.abs(selectivity))[-5:].mean(),
            "probe_auroc": probe(at["State"], uncertain, [row["group"] for row in rows]),
        })
        distances = np.sort(pdist(at["State"]))
        persistence.append(homology(at["State"], distances[len(distances) // 2]))

    following = np.array([model(prompt).logits[0, -1].softmax(0).tolist() for prompt in prompts])
    lattice = np.unique(np.random.default_rng(1).integers(0, 5, (70, 3)), axis=0)  # Its distances are full of ties.
    expected = {
        "rows": rows,
        "curves": curves,
        "persistence": persistence,
        "entropy": roc_auc_score(uncertain, stats.entropy(following, axis=1)),
        "maxProbability": roc_auc_score(uncertain, 1 - following.max(1)),
        "lattice": lattice.tolist(),
        "latticePersistence": homology(lattice),
    }
    short = json.loads(json.dumps(expected), parse_float=lambda text: float(f"{float(text):.6g}"))
    Path("study.json").write_text(json.dumps(short, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
