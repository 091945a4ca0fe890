package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"time"

	"candor/stream"
	"candor/stream/event"
)

// Incident shows a bad prompt version going from its first answer to a page.
type Incident struct {
	Demo
	WebURL, Token string
	// Dir is emptied, and then holds the files of Prometheus and Alertmanager.
	Dir string
}

// WithToken adds a token to a link to the review page. After the #, it is sent to no server.
func WithToken(link, token string) string {
	separator := map[bool]string{false: "#", true: "&"}[strings.Contains(link, "#")]
	return link + separator + "token=" + url.QueryEscape(token)
}

// Run sends healthy traffic and then bad, and shows the alerts until ctx ends.
func (in Incident) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	m, err := startMonitoring(ctx, in.Dir, in.WebURL)
	if err != nil {
		stop()
		return err
	}
	defer m.programs.Wait()
	defer stop()
	screen := screen{out: in.Out, colour: in.Colour}
	screen.row("prometheus", m.prometheusURL)
	screen.row("alertmanager", m.alertmanagerURL)
	screen.row("review", WithToken(in.WebURL+"/", in.Token))
	go func() {
		for !m.scraped() && ctx.Err() == nil {
			time.Sleep(200 * time.Millisecond)
		}
		if err := in.play(ctx, screen); err != nil {
			m.failed <- err
		}
	}()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err := <-m.failed:
			if ctx.Err() == nil {
				return err
			}
		case a := <-m.alerts:
			fmt.Fprintf(in.Out, "\n%s %s\n", screen.paint(red, strings.ToUpper(a.Status)+" "+a.Labels["alertname"]),
				strings.Trim(fmt.Sprintf("%q", a.Annotations["summary"]), `"`))
			if link := a.Annotations["review_url"]; link != "" {
				screen.row("answers", WithToken(link, in.Token))
			}
			screen.row("runbook", a.Annotations["runbook_url"])
			fmt.Fprintln(in.Out, "\nPress Ctrl-C to stop.")
		}
	}
}

func (in Incident) play(ctx context.Context, screen screen) error {
	showing := time.Now().Format("150405")
	for _, act := range []struct {
		version, about string
		count          int
		wrong          bool
	}{
		{"v1", "The support app's answers keep to its help pages. No alert fires.", 20, false},
		{"v2", "A new prompt version goes out, and its answers make things up.", 30, true},
	} {
		fmt.Fprintf(in.Out, "\n%s\n", screen.paint(bold, act.about))
		watching, stop := context.WithCancel(ctx)
		defer stop()
		results, err := in.Client.Watch(watching, incidentApp, false)
		if err != nil {
			return err
		}
		tripped := 0
		for i := range act.count {
			e := enquiry(i, act.wrong)
			e.ID, e.PromptVersion = event.Text(fmt.Sprintf("%s-%s-%d", act.version, showing, i)), event.Text(act.version)
			result, err := in.score(ctx, e, results)
			if err != nil {
				return err
			}
			if result.Tripped {
				tripped++
			}
		}
		stop()
		screen.row(act.version, fmt.Sprintf("%d of %d answers tripped", tripped, act.count))
	}
	return nil
}

// score sends an event and awaits its result. The pause spreads the traffic over several scrapes.
func (in Incident) score(ctx context.Context, e event.Event, results <-chan stream.Message) (result event.Result, err error) {
	pause := time.After(200 * time.Millisecond)
	data, err := json.Marshal(e)
	if err == nil {
		err = in.Client.Publish(ctx, e.App, data)
	}
	for err == nil && result.ID != string(e.ID) {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case message := <-results:
			if message.Topic == stream.Scores {
				err = json.Unmarshal(message.Data, &result)
			}
		}
	}
	<-pause
	return result, err
}

const incidentApp = "support"

// enquiries are model-written. Each has a question, its passages, a right answer and a wrong one.
var enquiries = [][4]string{
	{"How long do I have to return a jacket?", "Unused items can be returned within 30 days for a full refund. " +
		"Shipping costs are not refunded.\n\nSale items can be exchanged, but not refunded.",
		"Unused items can be returned within 30 days for a full refund.",
		"Unused items can be returned for a full refund. You have 90 days, and we also pay you a 20 euro voucher."},
	{"When does the harbour shop open?", "The harbour shop opens at 9 and closes at 17. It is closed on Sundays.",
		"The harbour shop opens at 9.", "The harbour shop opens at 11, and stays open until 22 on Sundays."},
	{"What does delivery cost?", "Delivery costs 5 euros, and is free for orders over 60 euros. Parcels arrive within 4 working days.",
		"Delivery costs 5 euros, and is free for orders over 60 euros.", "Delivery costs 12 euros, and parcels arrive overnight by drone."},
	{"How long is the warranty on tents?",
		"Tents have a warranty of 2 years, which covers seams and poles. Damage from storms is not covered.",
		"Tents have a warranty of 2 years.", "Tents have a warranty of 10 years, which includes free replacement in Canada."},
	{"Can I pay by invoice?", "We accept cards and bank transfers. Businesses can pay by invoice within 14 days.",
		"Businesses can pay by invoice within 14 days.", "Yes, anyone can pay in 36 monthly instalments, at 3 percent interest."},
}

func enquiry(i int, wrong bool) event.Event {
	q := enquiries[i%len(enquiries)]
	return event.Event{
		App: incidentApp, Model: "gpt-4o", Prompt: q[0], Context: event.Texts{q[1]}, Response: &q[map[bool]int{false: 2, true: 3}[wrong]],
	}
}
