from openai import OpenAI

question = "Context: The museum opens at 9.\n\nQuestion: When does it open?"
OpenAI().chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": question}])
