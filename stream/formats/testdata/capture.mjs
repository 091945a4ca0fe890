// The calls that capture.py captures from Vercel's AI SDK.
import { openai } from "@ai-sdk/openai";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { embed, generateText } from "ai";

const provider = new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] });
provider.register();
const traced = { experimental_telemetry: { isEnabled: true } };
const question = "When does it open?";
const tool = { toolCallId: "c1", toolName: "hours" };
await generateText({ ...traced, model: openai.chat("m"), temperature: 0.5, messages: [
  { role: "user", content: question },
  { role: "assistant", content: [{ type: "tool-call", ...tool, input: {} }] },
  { role: "tool", content: [{ type: "tool-result", ...tool, output: { type: "text", value: "The museum opens at 9." } }] },
] });
await embed({ ...traced, model: openai.embedding("m"), value: question });
await provider.shutdown();
