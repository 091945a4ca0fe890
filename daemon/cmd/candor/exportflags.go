package main

import (
	"cmp"
	"os"
	"strings"

	"candor/stream/export"
)

type exportFlags struct {
	OTLPEndpoint string            `name:"otlp-endpoint" placeholder:"URL" help:"An OTLP/HTTP endpoint for logs, to send verdicts to as evaluation events."`
	OTLPHeaders  map[string]string `name:"otlp-headers" placeholder:"NAME=VALUE" help:"A header for it. Repeatable."`
	LangfuseURL  string            `name:"langfuse-url" placeholder:"URL" help:"A Langfuse to send verdicts to as scores, with the keys in LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY."`
	PhoenixURL   string            `name:"phoenix-url" placeholder:"URL" help:"A Phoenix to send verdicts to as annotations, with any key in PHOENIX_API_KEY."`
}

// checkReceivers leaves the keys to the daemon's start, since check-config may run without its environment.
func (f exportFlags) checkReceivers() error {
	return cmp.Or(
		checkURL("otlp-endpoint", f.OTLPEndpoint), checkURL("langfuse-url", f.LangfuseURL), checkURL("phoenix-url", f.PhoenixURL),
		f.receivers().Collector.Validate(),
	)
}

// receivers takes the keys from the variables that the receivers' own SDKs read. As flags, they would show in the list of processes.
func (f exportFlags) receivers() export.Config {
	variable := func(name string) string { return strings.TrimSpace(os.Getenv(name)) }
	return export.Config{
		Collector: export.Collector{URL: f.OTLPEndpoint, Headers: f.OTLPHeaders},
		Langfuse: export.Langfuse{
			URL: f.LangfuseURL, PublicKey: variable("LANGFUSE_PUBLIC_KEY"), SecretKey: variable("LANGFUSE_SECRET_KEY"),
			Environment: variable("LANGFUSE_TRACING_ENVIRONMENT"),
		},
		Phoenix: export.Phoenix{URL: f.PhoenixURL, Key: variable("PHOENIX_API_KEY")},
	}
}
