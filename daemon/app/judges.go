package app

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"candor/alerts/policy"
	"candor/scoring/judge"
)

// readJudges returns the fit of each policy's judge, by its app. That of the default policy is under "".
func (o ScoringOptions) readJudges(policies policy.Policies) (map[string]*judge.Fit, error) {
	fits := map[string]*judge.Fit{}
	for _, app := range slices.Insert(slices.Sorted(maps.Keys(policies.Apps)), 0, "") {
		rules := policies.For(app)
		var err error
		switch {
		case rules.HasJudge() && !o.WithoutJudges:
			fits[app], err = judge.ReadFit(rules.Judge.Fit, rules.Judge.Model)
		case !rules.HasJudge() && rules.Judge.Model != "" && (app != "" || len(policies.Apps) == 0): // Apps may bring the upstreams.
			err = errors.New("it needs a url, since the policy has no upstream")
		}
		if err == nil && fits[app] != nil && rules.FalseAlarmRate > 0 {
			_, err = fits[app].Threshold(rules.FalseAlarmRate)
		}
		if err != nil {
			return nil, fmt.Errorf("the judge of %s: %w", cmp.Or(app, "the default policy"), err)
		}
	}
	return fits, nil
}
