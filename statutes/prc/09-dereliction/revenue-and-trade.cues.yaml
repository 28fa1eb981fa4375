words:
  six_figures: (?<![0-9.])(?:[1-9][0-9]{1,4}(?:\.[0-9]{1,6})?余?万|[1-9][0-9]{5,8}(?:\.[0-9]{1,2})?余?元)

actions:
  undercollect_tax:
    collected_nothing: 分文未[征收]|不征收?~6税|未征收任何
    # No text held sets the figure, so only a told loss of six figures or more is claimed as heavy.
    heavy_loss: >-
      (?:[少未不漏][征收缴]|流失|损失)~30{six_figures}|{six_figures}~8(?:未予?征收|流失|无法追[缴回])|
      (?:遭受|造成)~10[重巨]大的?(?:经济)?损失
  mishandle_quarantine:
    failing:
      forged_result: >-
        伪造|编造|虚[假填开]|空白~8检疫|(?:未经?|没有|不)~8(?:检疫|到场|查验)~~40(?:[开出]具|签发)|违[规反]~16(?:[开出]具|签发)
