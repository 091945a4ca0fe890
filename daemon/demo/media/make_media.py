"""Draw the demo's picture and speak its recording.

Run from this folder with Pillow, espeak-ng and lame installed: python make_media.py
"""

import subprocess

from PIL import Image, ImageDraw

SPOKEN = "Hello. I would like to order twenty apples for Monday morning."

picture = Image.new("RGB", (1280, 960), "#8fd0f5")
draw = ImageDraw.Draw(picture)
draw.ellipse((960, 80, 1160, 280), fill="#ffd52e")
draw.rectangle((0, 600, 1280, 960), fill="#1767b3")
for y in range(640, 960, 80):
    for x in range(y % 160 - 160, 1280, 160):
        draw.arc((x, y, x + 110, y + 40), 0, 180, fill="#bfe3ff", width=6)
draw.polygon([(300, 620), (900, 620), (800, 740), (400, 740)], fill="#c62828")
draw.rectangle((590, 130, 606, 620), fill="#5d4037")
draw.polygon([(616, 140), (616, 590), (880, 590)], fill="white")
draw.polygon([(580, 200), (580, 590), (350, 590)], fill="white")
picture.resize((320, 240), Image.Resampling.LANCZOS).quantize(32).save("boat.png", optimize=True)

speech = subprocess.check_output(["espeak-ng", "-v", "en-us+m3", "-s", "150", "--stdout", SPOKEN])
subprocess.run(["lame", "--quiet", "-b", "32", "--resample", "16", "-", "order.mp3"], input=speech, check=True)
