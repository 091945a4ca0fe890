"""Write senses.json and speech.pcm: what transformers' SigLIP, SmolVLM and Whisper compute, for the Go tests to match.

Run from this folder with torch, transformers, sentencepiece, Pillow and lame installed: python senses.py
"""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import (
    AutoTokenizer,
    Idefics3ForConditionalGeneration,
    SiglipImageProcessorPil,
    SiglipModel,
    SiglipTokenizer,
    WhisperForConditionalGeneration,
    WhisperProcessor,
)

SIGHT, HEARING = "google/siglip-base-patch16-224", "openai/whisper-tiny"
WITNESS = "HuggingFaceTB/SmolVLM-500M-Instruct"
MEDIA = Path("../../daemon/demo/media")
STRIDE, MEL_STRIDE = 8, 397
# Model-written.
TEXTS = [
    "A red boat with white sails.",
    "  It's 3:30 -- the CAFÉ's\tsign (№ 5) reads “ﬁsh & chips”!",
    "skateboarders zigzagging past 1,250 unremarkable giraffes " * 9,
]
QUESTIONS = ["Is there a boat? Answer yes or no.", 'Does the caption "A horse in a café." fit?', "Is the top dark?"]


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 5) for value in values.tolist()]


torch.set_grad_enabled(False)
siglip = SiglipModel.from_pretrained(SIGHT)
tokens = SiglipTokenizer.from_pretrained(SIGHT)(TEXTS, padding="max_length", truncation=True).input_ids
pixels = SiglipImageProcessorPil.from_pretrained(SIGHT)(Image.open(MEDIA / "boat.png"), return_tensors="pt")
seen = siglip.vision_model(**pixels)
top_right = seen.last_hidden_state.view(14, 14, -1)[:8, 6:].reshape(1, 64, -1)

witness: Any = Idefics3ForConditionalGeneration.from_pretrained(WITNESS, dtype=torch.float32)
words: Any = AutoTokenizer.from_pretrained(WITNESS)
tile = np.asarray(Image.open(MEDIA / "boat.png").convert("RGB").resize((512, 512), Image.Resampling.LANCZOS))
tiles = torch.tensor(tile / 127.5 - 1, dtype=torch.float32).permute(2, 0, 1)[None, None]
yes, no = words.encode(" Yes No", add_special_tokens=False)


def affirmed(question: str) -> torch.Tensor:
    image = "<fake_token_around_image><global-img>" + "<image>" * 64 + "<fake_token_around_image>"
    turn = words.encode(f"<|im_start|>User:{image}{question}<end_of_utterance>\nAssistant:", add_special_tokens=False)
    logits = witness(torch.tensor([turn]), pixel_values=tiles).logits[0, -1]
    return logits[yes] - logits[no]


subprocess.run(["lame", "--quiet", "--decode", "-t", str(MEDIA / "order.mp3"), "speech.pcm"], check=True)
samples = np.fromfile("speech.pcm", dtype="<i2")[:40000]
samples.tofile("speech.pcm")
processor: Any = WhisperProcessor.from_pretrained(HEARING)
whisper: Any = WhisperForConditionalGeneration.from_pretrained(HEARING)
mel = processor(samples / 32768, sampling_rate=16000, return_tensors="pt").input_features
heard = whisper.generate(mel, language="en", task="transcribe", return_dict_in_generate=True).sequences
probabilities = whisper(mel, decoder_input_ids=heard[:, :-1]).logits[0, 3:].softmax(-1)

reference = {
    "texts": TEXTS,
    "tokens": tokens,
    "text_vectors": [rounded(row[::STRIDE]) for row in siglip.text_model(torch.tensor(tokens)).pooler_output],
    "image": rounded(seen.pooler_output[0, ::STRIDE]),
    "top_right": rounded(siglip.vision_model.head(top_right)[0, ::STRIDE]),
    "questions": QUESTIONS,
    "affirmed": rounded(torch.stack([affirmed(question) for question in QUESTIONS])),
    "mel": rounded(mel[0].T.flatten()[: 300 * 80 : MEL_STRIDE]),
    "transcript": processor.decode(heard[0], skip_special_tokens=True).strip(),
    "likeliest": rounded(probabilities[:, :50257].max(-1).values),
}
Path("senses.json").write_text(json.dumps(reference, ensure_ascii=False) + "\n")
