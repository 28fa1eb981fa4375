# How a text writes figures in words. Chinese numerals are the reader's.
numbers:
  {zero: 0, one: 1, once: 1, two: 2, twice: 2, three: 3, thrice: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
   ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   half a: 1/2, half an: 1/2, a: 1, an: 1, 半: 1/2}
scales: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
# From the first figure to under the second. With no second, there is no upper end.
vague:
  several: [2, 10]
  a few: [2, 10]
  dozens of: [24, 100]
  hundreds of: [200, 1000]
  thousands of: [2000, 10000]
  tens of thousands of: [20000, 100000]
  hundreds of thousands of: [200000, 1000000]
  millions of: [2000000, 10000000]
  几: [2, 10]
  数: [2, 10]
  几十: [20, 100]
  数十: [20, 100]
  几百: [200, 1000]
  数百: [200, 1000]
  几千: [2000, 10000]
  数千: [2000, 10000]
  几万: [20000, 100000]
  数万: [20000, 100000]
  几十万: [200000, 1000000]
  数十万: [200000, 1000000]
  几百万: [2000000, 10000000]
  数百万: [2000000, 10000000]
  多次: [3]
  多人: [3]
  多名: [3]
# Words that make a figure one end of a range. `over` alone is left out, for "handed over 10 grams".
before:
  {more than: over, in excess of: over, at least: min, no less than: min, not less than: min, less than: under,
   fewer than: under, under: under, below: under, up to: max, at most: max, no more than: max, not more than: max,
   超过: over, 大于: over, 高于: over, 至少: min, 不少于: min, 不低于: min, 不足: under, 不满: under, 未满: under,
   不到: under, 低于: under, 小于: under, 不超过: max, 未超过: max, 至多: max}
after: {or more: min, or less: max, 以上: min, 以下: max, 以内: max}
# Between two figures, of which the first takes the second's unit.
joiners: [to, and, or, "-", "–", "~", 至, 到, 或]
