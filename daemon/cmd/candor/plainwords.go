package main

import (
	"errors"
	"regexp"
)

// rewordings replace the messages of the flags' parser, and of the libraries that it calls, where they speak of Go and not of the mistake.
var rewordings = []struct {
	message *regexp.Regexp
	plain   string
}{
	{regexp.MustCompile(`(--\S+): expected .* but got "EOL".*`), "$1 needs a value"},
	{regexp.MustCompile(`(--\S+): expected duration but got (".*?").*`), "$1 takes a duration in s, m or h, such as 30s or 72h, not $2"},
	{regexp.MustCompile(`(--\S+): expected a float but got (".*").*`), "$1 takes a plain number, with no unit or percent sign, not $2"},
	{regexp.MustCompile(`(--\S+): expected a valid \d+ bit u?int but got`), "$1 takes a whole number, not"},
	{regexp.MustCompile(`(--\S+): bool value must be .* but got`), "$1 takes true or false, not"},
	{regexp.MustCompile(`(--otlp-headers): expected "<key>=<value>" but got.*`), "$1 takes NAME=VALUE"}, // What it got may hold a key.
	{regexp.MustCompile(`(--\S+): expected "<key>=<value>" but got`), "$1 takes NAME=VALUE, not"},
	{regexp.MustCompile(`(--log-level): slog: level string (".*").*`), "$1 takes info, warn or error, not $2"},
	{regexp.MustCompile(`(?s)(--web.config.file): yaml: unmarshal errors:\s+(line \d+):.*`),
		"$1: $2 of that file has a name or a value that Prometheus's web configuration doesn't take"},
	{regexp.MustCompile(`^expected one of "serve".*`), "name a command: `candor --help` lists them"},
	{regexp.MustCompile(`^expected "<files?>.*`), "name the file of events to read"},
	{regexp.MustCompile(`^expected "<id>.*`), "give the ids of the events to erase"},
	{regexp.MustCompile(`^unknown flag -\w, did you mean.*`), "there is no such short flag: a full name takes two hyphens, as in --config"},
	{regexp.MustCompile(`^(unexpected argument|unknown flag) \S+$`), "$0: --help lists the commands, and each one's flags"},
}

// inPlainWords returns err itself if it needs no rewording.
func inPlainWords(err error) error {
	for _, rewording := range rewordings {
		if rewording.message.MatchString(err.Error()) {
			return errors.New(rewording.message.ReplaceAllString(err.Error(), rewording.plain))
		}
	}
	return err
}
