import os

from openai import OpenAI

client = OpenAI(base_url=f"{os.environ['CANDOR_URL']}/token/{os.environ['PRODUCER_TOKEN']}/v1")
question = "Context: The museum opens at 9. Entry is free.\n\nQuestion: When does it open, and what does it cost?"
reply = client.chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": question}])
print(reply.choices[0].message.content)
