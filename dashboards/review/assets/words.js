// What the page says in place of the API's terms.

export const reasons = {
  refusal: "It declines to answer, and claims nothing.",
  no_claim: "It states no fact of its own.",
  empty_response: "The response is empty.",
  tool_calls_only: "It only calls tools.",
  reasoning_only: "It holds reasoning, and no answer.",
  sampled_out: "Only a share of this app's answers is scored, and this was not among them.",
  stale: "It had waited too long, and made way for fresher answers.",
  no_evidence: "It came with nothing to check it against.",
  unseen_language: "Candor was not fitted on its language for this kind of answer.",
  unread_media: "It has a picture, a recording or a file that could not be read.",
  too_long: "The answer is too long to score.",
  not_calibrated: "The profile has no calibration for this kind of answer.",
  replay_failed: "The model failed on it.",
  deadline_missed: "The caller's deadline passed first.",
  not_ready: "The model is still loading.",
  overloaded: "Too many checks were waiting.",
  redacted: "The producer removed the text before sending it.",
  history_missing: "It follows on from turns that the provider holds, and that were not sent.",
};

export const cases = {
  context: "isn't supported by its context",
  media: "doesn't match what was shown or heard",
  own: "is wrong",
  stand_in: "is wrong, in a smaller model's opinion",
};

export const outcomes = {
  abstained: ["Abstained", "The user should see this in place of the answer."],
  revised: ["Revised", "The model answered again, and this scored safely."],
  kept: ["Kept", "The policy left the answer as it was."],
};

export const signals = [
  ["probe", "Probe", "How much the prompt looks like one that can't be answered, from 0 to 1."],
  ["d_sem", "Distortion", "The mean of d_sem over the answer. 0 is fully grounded."],
  ["energy", "Energy", "How cut off its words are from the grounded ones, on average."],
  ["entropy", "Entropy", "How unsure the replay model was of each next word, in nats."],
];
