package scoring

import (
	"context"
	"errors"
	"slices"
	"strings"

	"candor/model/infer"
	"candor/scoring/claims"
	"candor/scoring/detect"
	"candor/scoring/exchange"
	"candor/scoring/text"
	"candor/stream/event"
)

// claimSource reads each answer against its conversation, and so settles whether it rests on that or comes from memory.
type claimSource struct {
	checkers *claims.Checkers
	policy   Policy
	// english returns the checker for an answer's sentences in English.
	english func(*exchange.Exchange) *claims.Checker
}

func (c claimSource) Gather(ctx context.Context, batch []*Item) error {
	byChecker, answers := map[*claims.Checker][]claims.Part{}, map[*Item]*claims.Answer{}
	split := make([]*claims.Answer, len(batch))
	err := infer.InParallel(len(batch), func(i int) error {
		if x := &batch[i].Exchange; x.Answer != "" && x.Case != event.WithMedia {
			split[i] = claims.NewAnswer(x)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for i, item := range batch {
		x, a := &item.Exchange, split[i]
		if a == nil {
			continue
		}
		a.DocumentsOnly, a.Memo = item.isPart || c.policy.DocumentsOnly(x.App), item.memo
		inEnglish := a.Where(func(claim *claims.Claim) bool { return !claim.Code && claim.English })
		others := a.Where(func(claim *claims.Claim) bool {
			return !claim.Code && !claim.English && c.checkers.Vouches(claim.Language)
		})
		if len(others) > 0 {
			checker, err := c.checkers.For(ctx, false)
			switch {
			case err == nil:
				byChecker[checker], item.otherChecker = append(byChecker[checker], claims.Part{Answer: a, Claims: others}), checker
			case errors.Is(err, infer.ErrOff) && len(inEnglish) > 0: // The English sentences are checked all the same.
			case item.absorb(err) != nil:
				return err
			default:
				continue
			}
		}
		item.englishChecker, answers[item] = c.english(x), a
		byChecker[item.englishChecker] = append(byChecker[item.englishChecker], claims.Part{Answer: a, Claims: inEnglish})
	}
	for checker, parts := range byChecker {
		if err := checker.Check(ctx, parts); err != nil {
			return err
		}
	}
	for item, a := range answers {
		item.Claims, item.DocumentsOnly = a.Claims, a.DocumentsOnly
		item.settle()
	}
	return nil
}

// settle sets the case of an answer whose claims have been read, or the reason that it has nothing to score.
func (it *Item) settle() {
	x := &it.Exchange
	has := func(is func(claims.Claim) bool) bool { return slices.ContainsFunc(it.Claims, is) }
	checked := has(func(c claims.Claim) bool { return c.Standing == claims.Checked })
	general := has(func(c claims.Claim) bool { return c.Standing == claims.General })
	unread := has(func(c claims.Claim) bool { return c.Standing == claims.Unread && !c.Code })
	if has(func(c claims.Claim) bool { return c.Code }) {
		x.Notes = append(x.Notes, NoteCodeUnchecked)
	}
	// That a brief answer to a question of fact also repeats the question does not make it rest on that.
	if general && !x.HasPassages() && x.AnswersTrivia() {
		checked = has(func(c claims.Claim) bool {
			return c.Standing == claims.Checked && c.Logit > 0 && c.Fault == event.Contradicted
		})
	}
	x.Settle(checked)
	switch {
	case checked:
		if it.decideBy(len(claims.CheckedIn(it.Claims, true)) > 0); unread {
			x.Notes = append(x.Notes, NoteLanguageUnchecked)
		}
	case unread && x.HasPassages():
		x.Reason = event.UnseenLanguage
	case unread || general:
	case text.IsRefusal(x.Answer):
		x.Reason = event.Refusal
	default:
		x.Reason = event.NoClaim
	}
}

// decideBy has the claims of one checker give the answer its score.
func (it *Item) decideBy(english bool) {
	it.InEnglish = english
	it.AddFeatures(map[string]float64{detect.ClaimsFeature: claims.Score(claims.CheckedIn(it.Claims, english))})
}

// checker returns the one whose claims give the answer its score.
func (it *Item) checker() *claims.Checker {
	if it.InEnglish {
		return it.englishChecker
	}
	return it.otherChecker
}

// checkerFor returns the profile's own checker where one of its calibrations for context applies, since that was fitted with it.
func (s *Scorer) checkerFor(x *exchange.Exchange) *claims.Checker {
	if s.HasOwnChecker() {
		grounded := *x
		grounded.Settle(true)
		if calibration, _ := s.ratedFor(x.App).Choose(&grounded); strings.HasPrefix(calibration, string(event.WithContext)) {
			return s.profileChecker
		}
	}
	return s.Checkers.English
}

// HasOwnChecker reports whether the profile brings another claim checker than the English one.
func (s *Scorer) HasOwnChecker() bool {
	return s.profileChecker != nil && s.profileChecker != s.Checkers.English
}

// sampleSource finds which of its samples contradict an answer from memory.
type sampleSource struct{}

func (sampleSource) Gather(ctx context.Context, batch []*Item) error {
	byChecker := map[*claims.Checker][]*exchange.Exchange{}
	for _, item := range batch {
		x, checker := &item.Exchange, item.otherChecker
		if x.Language == text.English {
			checker = item.englishChecker
		}
		if checker != nil && x.Case != event.WithContext && item.noRisk == "" && len(x.Samples) > 0 {
			byChecker[checker] = append(byChecker[checker], x)
		}
	}
	for checker, exchanges := range byChecker {
		if err := checker.MarkContradictions(ctx, exchanges); err != nil {
			return err
		}
	}
	return nil
}

// CheckClaims runs the claim check alone, for fitting a profile. It uses the profile's own checker only if asProfile is true.
func (s *Scorer) CheckClaims(ctx context.Context, items []*Item, asProfile bool) error {
	source := claimSource{s.Checkers, s.policy, s.checkerFor}
	if !asProfile {
		source.english = func(*exchange.Exchange) *claims.Checker { return s.Checkers.English }
	}
	if err := source.Gather(ctx, pending(items)); err != nil {
		return err
	}
	return sampleSource{}.Gather(ctx, pending(items))
}
