"""Write published.json: the tokens and logits that transformers computes with two published checkpoints.

Run from this folder with torch and transformers installed: python published.py
"""

from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from tiny import by_class, forward, rounded, write
from transformers import DebertaV2ForSequenceClassification, PreTrainedTokenizerFast

MODELS = [
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
]

TEXTS = [
    *("", " ", "a", "The museum opens at nine.", "It's not what they'd said, isn't it?", "SHOUTING and camelCaseNames"),
    *("antidisestablishmentarianism", "“Curly quotes” – and dashes — too…", "!!!???...", "a" * 70),
    # Numbers
    *("3.14159", "1,234,567.89", "-40°C to +85 °F", "$19.99, €5 or £3½", "2031-04-05T09:30:00Z", "6.02e23 and 10⁻³"),
    *("+44 20 7946 0958", "0000000012", "٣٤٥ and ३४५", "50% of 12m²"),
    # Addresses and code
    *("https://example.com/a/b?q=1&r=%20#top", "ada.lee+news@example.org", "C:\\Users\\ada\\notes.txt"),
    *('{"id": 7, "tags": ["a", null]}', "if (x != y) { return x->z; }", "<b>bold</b> &amp; **bold**", "<0x41> <s>"),
    # Emoji
    *("Great 👍", "🙂🙂🙂", "👩\u200d👩\u200d👧 family", "🇳🇴 ❤\ufe0f 👍🏽", "a🫎🫏b 🫎"),
    # Other scripts
    *("博物馆九点开门。", "美術館は9時に開きます。", "박물관은 아홉 시에 문을 엽니다", "𠮷野家 and 𪚥"),
    *("Музей открывается в девять.", "Ґанок, їжак і ЁЛКА", "Το μουσείο ανοίγει", "يفتح المتحف في التاسعة"),
    *("המוזיאון נפתח בתשע", "संग्रहालय नौ बजे खुलता है", "พิพิธภัณฑ์เปิดเก้าโมง", "Bảo tàng mở cửa", "Straße İstanbul"),
    # White space
    *("  leading", "trailing \n", "two  and   three", "tab\there\r\nline\n\nbreak\ffeed", "no\u00a0break\u202fspace"),
    *("wide\u3000thin\u2009line\u2028end", "zero\u200bwidth\u200cnon\u200ejoiner", "\ufeffmark", "▁already ▁spaced"),
    # Forms that are normalised
    *("Ｆｕｌｌ－ｗｉｄｔｈ １２３！", "ﾊﾝｶｸ ｶﾀｶﾅ", "ﬁne ﬂour ™ ㎏ ① Ⅻ", "cafe\u0301 café \u212b", "𝐛𝐨𝐥𝐝 𝓈𝒸𝓇𝒾𝓅𝓉"),
    *("10:00～18:00", "２～３日 ～ ~ 〜", "it´s ¨"),
    # Control characters
    *("bell\x07 and\x08 delete\x7f", "\x1b[31mred\x1b[0m", "unit\x1fseparator", "soft\u00adhyphen", "lost\ufffdbyte"),
]

TIMETABLE = " ".join(
    f"Ferry {number} leaves pier {number % 4 + 1} at {6 + number // 2}:{7 * number % 50 + 10} and calls at {island}."
    for number, island in enumerate(["Holm", "Skerry", "Gull Rock", "Long Isle", "Seal Bay", "Northpoint"] * 4)
)
PAIRS = [
    ("The museum opens at nine and closes at five.", "The museum is open at noon."),
    ("The museum opens at nine and closes at five.", "The museum never opens."),
    ("The museum opens at nine and closes at five.", "Tickets cost $12."),
    ("Der Zug fährt um 8 Uhr von Gleis 3 ab.", "The train leaves from platform 4."),
    ("Музей закрыт по понедельникам. 博物馆九点开门。", "The museum is closed on Mondays 🙂"),
    (TIMETABLE, "Ferry 1 calls at Skerry."),
]


def expected(name: str) -> dict[str, Any]:
    # AutoTokenizer would replace the file's SentencePiece normaliser, which the models were trained with, by NFC.
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=hf_hub_download(name, "tokenizer.json"))
    model = DebertaV2ForSequenceClassification.from_pretrained(name, dtype=torch.float32)
    assert len(tokenizer.encode(TIMETABLE)) > 300
    return {
        "texts": [{"text": text, "ids": tokenizer.encode(text, add_special_tokens=False)} for text in TEXTS],
        "pairs": [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis in PAIRS],
        "logits": [rounded(by_class(model, forward(model, tokenizer, pair).logits[0])) for pair in PAIRS],
    }


def main() -> None:
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    write(Path("published.json"), {name: expected(name) for name in MODELS})


if __name__ == "__main__":
    main()
