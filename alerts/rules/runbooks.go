package rules

import (
	"slices"
	"strings"
)

// Runbook says what a kind of alert means and what to do. Backticks mark code.
type Runbook struct {
	Title   string
	Meaning string
	Steps   []string
}

// Anchor is the runbook's place on its page.
func (r *Runbook) Anchor() string { return strings.ReplaceAll(strings.ToLower(r.Title), " ", "-") }

// Runbooks returns the runbooks in the order of their alerts, and the names of the alerts that lead to each.
func Runbooks() (books []*Runbook, alerts map[*Runbook][]string) {
	alerts = map[*Runbook][]string{}
	for _, rule := range All(DefaultSettings()) {
		if alerts[rule.Runbook] = append(alerts[rule.Runbook], rule.Name); !slices.Contains(books, rule.Runbook) {
			books = append(books, rule.Runbook)
		}
	}
	return books, alerts
}

// withConfig lets a command find the daemon of the systemd install, whose data folder only root can read.
const withConfig = " --config /etc/candor/candor.yaml"

const (
	readLog = "`sudo journalctl -u candor -n 100`"
	reload  = "`sudo systemctl reload candor`"
	refit   = "Label answers in the review page's random sample until its Labels tab says that there are enough. Then run " +
		"`sudo candor labels --sampled" + withConfig + " > labels.jsonl` and " +
		"`candor calibrate --refit" + withConfig + " -o profile.json labels.jsonl`. Install the new profile with " +
		"`sudo install -m 644 profile.json /etc/candor/profile.json`, put `profile: profile.json` in the configuration, and run " + reload + "."
)

var (
	burning = Runbook{
		"Too many answers trip", "More of this app's answers look wrong or unsupported than false alarms can explain.", []string{
			"Open the alert's `review_url` and read a few of the answers. Choose a claim in doubt to see its evidence.",
			"On the overview dashboard, find when the tripped share rose, and for which model and prompt version. Roll back what changed then.",
			"If the passages beside the answers are empty or off the subject, the fault is in retrieval.",
			"If the answers are right, the threshold doesn't suit this traffic. " + refit,
		},
	}
	drifting = Runbook{
		"A signal has drifted", "The app's answers or prompts are no longer like those of the day before. " +
			"That may be harmless, but the false-alarm rate may no longer hold.", []string{
			"The probe follows the prompts: a rise means more questions that can't be answered. Risk, d_sem and energy follow the answers.",
			"Look for a new model, prompt version or kind of user, and for a change of Candor's own model or profile on the health dashboard.",
			"If the change is meant, the alert clears by itself within a day, but the threshold may need refitting. " + refit,
		},
	}
	coverage = Runbook{
		"Coverage is falling", "Answers that should get a score are passing without one. Unchecked does not mean safe.", []string{
			"The overview dashboard splits them by reason, and the alert's `review_url` lists them.",
			"`stale`: the workers can't keep up. Add workers, or lower the app's `scored_share`.",
			"`unseen_language` or `not_calibrated`: fit a profile on this traffic.",
			"`redacted`, `history_missing` or `unread_evidence`: the producer isn't sending what the model saw.",
			"`replay_failed`: the result's `error` has the cause.",
		},
	}
	checksFailing = Runbook{
		"Inline checks are failing", "Under the default policy, the user is shown a notice in place of each of these answers.", []string{
			"`malformed`: the caller sends something wrong, and each reply's `error` says what. " +
				"Requests that name no app, or can't be read at all, count under the app `default`.",
			"`unauthorized`: the caller's token is missing or out of date. " +
				"`sudo candor token --producer" + withConfig + "` prints the current one.",
			"`deadline_missed` or `overloaded`: compare the inline latency on the health dashboard with `deadline_ms`. Raise that, or add workers.",
			"`not_ready` or `replay_failed`: read the daemon's log with " + readLog + ".",
			"To show answers while you mend the cause, set the policy's `unchecked: show` and run " + reload + ".",
		},
	}
	judgeUnavailable = Runbook{
		"The judge is unavailable",
		"These answers get the checker's verdict alone, which misses most wrong sums and missed exceptions.", []string{
			"`failed`: " + readLog + " gives the cause. Status 401 means that the variable in the judge's `key_env` has no valid key.",
			"`timed_out`: compare the judge's time on the re-decoding dashboard with its `wait` and `timeout`, and with callers' `deadline_ms`.",
			"`over_budget`: raise the judge's `tokens_per_hour`, or lower its `share` so that the budget goes to the riskiest answers.",
		},
	}
	down = Runbook{
		"The monitor is down", "Prometheus can't reach a daemon, or the daemon isn't ready. " +
			"With the embedded server, producers are being refused while it is down.", []string{
			"Run `systemctl status candor` and " + readLog + ". The last line before an exit names the cause.",
			"Its `/-/ready` page says whether the model or NATS is missing, or nothing is moving. A first start downloads the model.",
			"After a full disk, free some space. The daemon restarts and goes on from where it was.",
		},
	}
	stalled = Runbook{
		"Scoring has stalled", "No daemon is ready, or events are waiting and none has had a result for 10 minutes.", []string{
			"Run " + readLog + ". " +
				"`JetStream failed a request` means that results can't be stored: check the NATS server, its disk and its quorum.",
			"A hung model ends the daemon after the setting `stall_after`. " +
				"To act sooner, run `sudo systemctl restart candor`: the events that it holds return to the queue.",
			"On a GPU, check `nvidia-smi`.",
		},
	}
	lagging = Runbook{
		"The monitor is behind", "More is arriving than is being scored. A full queue refuses producers, and some of them never retry.", []string{
			"Compare throughput and backlog on the health dashboard.",
			"Lower the busiest app's `scored_share` or `max_lag` and run " + reload + ", or add workers on an outside NATS server.",
			"429 comes from the setting `ingest_rate`, 503 from a queue that is full or away, and 413 from bodies past the limits.",
		},
	}
	deadLetters = Runbook{
		"Dead letters", "Messages were malformed, or crashed a worker repeatedly. They are kept whole.", []string{
			"`sudo candor dead list" + withConfig + "` gives each one's app and reason. `--bodies` adds the text.",
			"Mend the producer. To score a mended message, send it again.",
			"If the cause was the daemon's, such as too little memory, mend that and run `sudo candor dead replay --all" + withConfig + "`.",
		},
	}
	reloadFailed = Runbook{
		"A reload failed", "The daemon is running on its earlier configuration. The new one may keep it from starting.", []string{
			readLog + " shows the cause, and `sudo candor check-config /etc/candor/candor.yaml` names the line.",
			"Mend the file, and run " + reload + ".",
			"A change to anything but policies, profiles and references takes `sudo systemctl restart candor`.",
		},
	}
)
