"""Write energies.json: both multimodal energies of one statement, from dense matrices and an explicit tensor product.

Run from this folder with NumPy installed: python energies.py
"""

import itertools
import json
from functools import reduce
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
EPSILON, H, ETA, TEMPERATURE, TAU = 0.01, 0.6, 0.7, 1.5, 0.8
WITHIN, CROSS, JOINT = 0.01, 0.5, 0.5


def unit(rows: Array) -> Array:
    return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True))


def distortion(x: Array, evidence: Array) -> float:
    points = np.vstack([evidence, x])
    kernel = np.exp(-(((points[:, None] - points) ** 2).sum(-1)) / (2 * H**2))
    kernel /= kernel.sum(1, keepdims=True)
    admissible = np.append(np.ones(len(evidence)), 0)
    mass = (1 - EPSILON) * admissible / len(evidence) + EPSILON / len(points)
    restricted = mass * admissible / (mass @ admissible)
    return float(max(0, np.log(kernel[np.argmax(evidence @ x)] @ restricted / (kernel[-1] @ mass))))


random = np.random.default_rng(7)
said, image, audio, context = (unit(random.normal(size=(count, 6))) for count in (3, 6, 5, 2))
mean_text, mean_image = random.normal(size=(2, 6)) / 5

psi = [image[0], audio[0], context[0]]
residuals = [said[0] - vector for vector in psi]
joint = reduce(np.kron, [said[0]] * 3) - reduce(np.kron, psi)
residual = sum(r @ r for r in residuals) + sum(a @ b for a, b in itertools.combinations(residuals, 2)) + joint @ joint

groups = [unit(said - mean_text), unit(image - mean_image), unit(audio - mean_text), unit(context - mean_text)]
nodes = np.vstack(groups)
owner = np.repeat(range(4), [len(group) for group in groups])
by_modality = np.array([[distortion(x, group) for group in groups[1:]] for x in groups[0]])
delta = np.append(by_modality.mean(1), np.zeros(len(nodes) - 3))


def ranked(node: int, group: int) -> list[int]:
    return [int(i) for i in np.argsort(-nodes @ nodes[node]) if owner[i] == group]


edges = [(WITHIN, ranked(i, own)[:4]) for i, own in enumerate(owner)]
edges += [(CROSS, [i, ranked(i, group)[0]]) for i, own in enumerate(owner) for group in range(4) if group != own]
edges += [(JOINT, [ranked(i, group)[0] for group in range(4)]) for i in range(3)]
adjacency = np.zeros((len(nodes), len(nodes)))
for coefficient, edge in edges:
    spread = np.abs(delta[edge][:, None] - delta[edge]).sum()
    adjacency[np.ix_(edge, edge)] += coefficient * np.exp(-ETA * spread / (len(edge) * TEMPERATURE)) / len(edge)
scale = np.diag(adjacency.sum(1) ** -0.5)
values, vectors = np.linalg.eigh(np.eye(len(nodes)) - scale @ adjacency @ scale)
heat = vectors @ np.diag(np.exp(-2 * TAU * values)) @ vectors.T
contrasts = np.array([[scale[i] - scale[ranked(i, group)[0]] for group in (1, 2, 3)] for i in range(3)])
norms = (contrasts**2).sum(-1)

expected = {
    "said": said,
    "evidence": {"image": [image], "audio": [audio], "text": [context]},
    "mean_text": mean_text,
    "mean_image": mean_image,
    "residual": residual,
    "d_sem": by_modality.mean(0),
    "energy": np.log1p(((contrasts @ heat) * contrasts).sum(-1)).mean(0),
    "lower": np.log1p(np.exp(-2 * TAU * values[-1]) * norms).mean(),
    "upper": np.log1p(np.exp(-2 * TAU * values[1]) * norms).mean(),
}
Path("energies.json").write_text(json.dumps(expected, default=lambda array: array.round(8).tolist()) + "\n")
