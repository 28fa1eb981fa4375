# What each court awarded, model-labelled from its ruling and reasons. `rates` gives the yearly percentage on a day of
# each period; it is null where the published ruling breaks off before the rate.
# `lpr` and `filed_on` are the public figures that the findings leave out: those that the court names, else the
# test's stand-ins. Where a court awards the benchmark by name, its rate is given as the stand-in's.
simucourt-civil1-30: {principal: 20000, rates: {2023-02-20: 0, 2023-02-24: 14.6}, lpr: 3.65%}
simucourt-civil1-35: {principal: 200000, rates: {2022-01-01: 3.85}, lpr: 3.85%}
simucourt-civil1-39: {principal: 50000, rates: null}
simucourt-civil1-40: {principal: 37250, rates: {2023-08-15: 0, 2023-08-17: 5}}
simucourt-civil1-41: {principal: 30800, rates: {2024-01-01: 0}}
simucourt-civil1-120: {principal: 800000, rates: {2023-01-21: 0, 2023-01-22: 13.8}}
simucourt-civil1-132: {principal: 20500, rates: {2023-12-05: 0, 2023-12-06: 3.5}, filed_on: 2023-12-06}
simucourt-civil1-134: {principal: 19000, rates: {2018-07-30: 0, 2018-07-31: 4.2}}
simucourt-civil1-192: {principal: 5000, rates: {2024-01-01: 0}}
simucourt-civil1-219: {principal: 10000, rates: {2018-05-11: 18, 2020-08-19: 18, 2020-08-20: 14}}
simucourt-civil1-221: {principal: 0, rates: {2023-10-09: 0}}
simucourt-civil1-224: {principal: 20000, rates: {2023-12-19: 0, 2023-12-20: 3.5}, filed_on: 2023-12-20}
simucourt-civil1-226: {principal: 23000, rates: {2023-11-19: 0, 2023-11-20: 3.45}, lpr: 3.45%, filed_on: 2023-11-20}
simucourt-civil1-227: {principal: 30000, rates: {2024-01-01: 0}}
simucourt-civil1-228: {principal: 13350, rates: {2024-01-01: 0}}
