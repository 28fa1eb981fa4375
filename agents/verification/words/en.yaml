# What the panel says of its reviews. zh.yaml has the same keys.
installed: derived again from the record, with two sign-offs
objection:
  unstable: the reviewer's answer changed when only the order of the answers did
  no_evidence: the reviewer gave no answer with words that are in the record
  other_answer: "the answer derived again from the record is “{0}”"
  second_disagrees: "one sign-off of two; the second opinion is: {0}"
  second_cites_nothing: one sign-off of two; the second cites nothing that is in the record
  one_voice: one model, asked again, is still one critique
  fooled: "{0} let a false premise pass, so its sign-off does not count"
warning:
  model: "All roles share one model, {0}, so its checks of itself are not independent."
  provider: "All roles share one provider, {0}, so their errors may be alike."
  author: "The reviewers use the model of the {0}, so their checks are not independent."
  agreeable: "The reviewers disagreed with none of {0} proposals; check some yourself."
  fooled: "{0} let a false premise pass, so its sign-offs from then on are void."
role: {verifier: verifier, evaluator: evaluator, judge: judge}
answer: {no defects: no defects, defective: defective, not stated: not stated, no valid reply: no valid reply}
