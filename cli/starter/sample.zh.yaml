date: 2024-09-30
facts:
  - {actor: 甲, action: 采摘, conditions: {重量: 500 kg}}
  - {actor: 甲, conditions: {自首: 是}}
