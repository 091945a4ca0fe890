"""Write the files that Go can't: the same picture in each format, and a tone as MP3.

Run from this folder with Pillow and lame installed: python files.py
"""

import math
import struct
import subprocess

from PIL import Image

# Red on the left, and on the right white or nothing.
picture = Image.new("RGBA", (32, 16), (0, 0, 0, 0))
picture.paste("red", (0, 0, 16, 16))
picture.save("clear.png")
picture.save("clear.webp", lossless=True)
opaque = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
opaque.save("lossy.webp", quality=95)
opaque.convert("CMYK").save("cmyk.jpg", quality=95)
turned = Image.Exif()
turned[0x0112] = 6
opaque.rotate(90, expand=True).save("turned.jpg", quality=95, exif=turned, progressive=True)

for rate, tags in ((44100, ["--tt", "tone", "--add-id3v2"]), (24000, []), (8000, [])):
    tone = b"".join(struct.pack("<h", round(16384 * math.sin(2 * math.pi * 440 * i / rate))) for i in range(rate // 2))
    kilohertz = str(rate / 1000)
    options = ["--quiet", "-r", "-s", kilohertz, "--resample", kilohertz, "-m", "m", "-b", "32", *tags]
    subprocess.run(["lame", *options, "-", f"{rate}.mp3"], input=tone, check=True)
