# The words of a published site. zh.yaml has the same keys.
html_language: en
label: {article: "Article {0}", guideline: "Guideline {0}", interpretation: "Interpretation {0}"}
kinds: {article: Articles, guideline: Sentencing guidelines, interpretation: Interpretations}
kind: {guideline: guideline, interpretation: interpretation}
skip: Skip to the content
contents: Contents
breadcrumbs: Where this page stands
neighbours: Previous and next
on_this_page: On this page
search: Search
search_hint: Number, charge or words
search_needs_script: Search needs JavaScript. The contents page lists every article.
found: "Pages found: {0}"
found_first: "Pages found: {0}. These are the first {1}."
found_near: "No page has all of those words. These are the nearest."
found_none: No page was found. Try fewer words, or an article number.
law_on: "The law on {0}"
footer: A formalisation, not the law itself and not legal advice.
digest: "Pack digest {0}"
not_in_force: not in force
in_force: current
undated: no dates given
reach: {retroactive: also covers earlier acts, stands_in: stands in for an earlier text that the pack lacks}
reach_from: "back to {0}"
other_versions: Other versions
borrows: "Its penalties are borrowed from"
plain_words: In plain words
brackets: Brackets
axis: {years: The axis is in years., months: The axis is in months.}
defines: Terms that it defines
terms: "Terms that it uses, as defined on {0}"
no_definition: It has no definition on this day.
court_may_find: A court may also find it met.
facts: Facts that it reads
fact: Fact
meaning: Meaning
presumed: Presumed
parameters: Figures set by region
source: Source of the rule
formalised_from: "Formalised from:"
changed: This text differs from the one that the rule was formalised from.
unofficial: Unofficial
omits: Left out
interpretations: Interpretations that define its terms
references: References
no_references: It refers to no other page, and none refers to it.
arriving: What leads here
leaving: What it leads to
every_reference: Every reference, as a list
more: "{0} more"
arrives: {overrides: overrides it, borrows: borrows its penalty, references: refers to it, cites: cites it, terms: uses its terms}
leaves: {overrides: overridden, borrows: lends its penalty, references: referred to, cites: cited, terms: defines its terms}
cases: Written cases
cases_note: Each shows what its author expects. The command “lexhorn test” checks that the rules agree.
no_cases: No published case concerns it.
more_cases: "{0} more cases"
skipped: Provisions with nothing to formalise
