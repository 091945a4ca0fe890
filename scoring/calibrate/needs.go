package calibrate

import "candor/scoring/learn"

// RefitNeeds returns how many labels of one case a refit takes: good answers for the threshold, and wrong ones for the probabilities.
func RefitNeeds(falseAlarmRate float64) (good, wrong int) {
	return learn.NegativesNeeded(falseAlarmRate), fewestPerClass
}
