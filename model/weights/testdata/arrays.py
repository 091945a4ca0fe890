"""Write arrays/: the numbers 0 to 23 in the shape [2, 3, 4], as NumPy and PyTorch save them.

Run from this folder with numpy, torch and safetensors installed: python arrays.py
"""

import numpy as np
import torch
from safetensors.torch import save_file

counted = np.arange(24).reshape(2, 3, 4)
np.save("arrays/f16.npy", counted.astype(np.float16))
np.save("arrays/f64-by-column.npy", np.asfortranarray(counted.astype(np.float64)))
np.save("arrays/integers.npy", counted)
save_file({"a": torch.tensor(counted).float(), "b": torch.tensor(counted).bfloat16()}, "arrays/two.safetensors")
