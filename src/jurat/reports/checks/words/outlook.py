"""How a message speaks of glucose: its level, its course and its numbers."""

from jurat.reports.checks.words.word_list import WordList

LOWS = WordList("""
    low, lows, too low, hypo, hypos, hypoglycemia, hypoglycaemia, hypoglycemic, hypoglycaemic, too far, crash
""")
HIGHS = WordList("""
    high, highs, too high, hyper, hyperglycemia, hyperglycaemia, hyperglycemic, hyperglycaemic, elevated, spike,
    spikes, soar
""")
# Here "low" and "high" are not about glucose. The longest phrase wins, so listing one hides the word in it.
OTHER_LEVELS = WordList("""
    low carb, low fat, low impact, low intensity, low battery, low confidence, low risk, low chance, high carb,
    high fat, high fiber, high fibre, high protein, high intensity, high confidence, high five, confidence is low,
    confidence is high, battery is low, risk is low, low in sugar, low in carbs, low on supplies, low on insulin,
    low on strips, high in carbs, high in sugar, high in fat, high in fiber, low sugar snack, low sugar drink
""")
RULED_OUT = WordList("""
    clear of, free of, free from, away from, out of the, safe from, avoid, avoids, without, low risk, outside, non,
    stay away from, steer clear of, out of
""")
LOW_TREATMENTS = WordList("""
    juice, glucose tablets, glucose tabs, glucose gel, sugar tablets, fast sugar, quick sugar, fast carbs,
    quick carbs, fast acting, candy, sweets, honey, regular soda, something sweet, sugary, treat, dextrose,
    jelly beans, 15 grams, 15 g
""")
UNDER = WordList("under, below, beneath, less than, lower than, <")
OVER = WordList("over, above, past, beyond, more than, higher than, exceed, exceeds, >")
RANGE_WORDS = WordList("target, goal, range, zone, limit, aim, safe, healthy, normal, ideal, threshold", "nouns")
TARGETS = WordList("target, goal, limit, aim, ideal, threshold, normal range, healthy range, safe range", "nouns")

RISES = WordList(
    """
    rise, climb, go up, head up, trend up, trend upward, creep up, drift up, edge up, move up, increase, go higher,
    shoot up, trend higher, come up, come back up
    """,
    "verbs",
)
FALLS = WordList(
    """
    fall, drop, dip, go down, head down, trend down, trend downward, drift down, come down, move down, decline,
    decrease, sink, go lower, trend lower, come back down, ease down
    """,
    "verbs",
)
STEADY = WordList("steady, stable, flat, stay level, about the same")
STAYS = WordList("stay, remain, hold, hover", "verbs")
GLUCOSE = WordList("sugar, glucose, level, reading, number, bg, value, trend, forecast", "nouns")
PRESENT = WordList("now, right now, currently, current, at the moment, latest, last reading, at present")
FUTURE = WordList("""
    expect, expects, expected, forecast, predict, predicts, predicted, projected, likely, next, soon, later, will,
    should, may, might, could, going to, heading, headed, on track, set to, ahead, coming, it'll, you'll, won't
""")
PARTLY = WordList("""
    most, mostly, first, mainly, much of, part of, for a while, for now, at times, otherwise, overnight
""")
APPROXIMATELY = WordList("about, around, near, roughly, approximately, nearly, almost, close to, just, a, the, ~")
PEAKS = WordList("peak, peaks, peaking, top out, as high as, a high of, highest, maximum")
TROUGHS = WordList("bottom out, as low as, a low of, lowest, minimum")
DIFFERENCES = WordList("by, another, within, rise of, drop of, fall of, change of, swing of")

MG_DL = WordList("mg/dl, mg dl, mgdl, mg per dl, milligrams per deciliter")
MMOL_L = WordList("mmol/l, mmol, millimoles")
# After a number, these say that it is not glucose or insulin.
MEASURES = WordList(
    """
    minute, min, hour, hr, h, second, sec, day, week, month, year, am, pm, a.m, p.m, o'clock, gram, g, gm, carb,
    calorie, kcal, cal, oz, ounce, cup, glass, liter, litre, ml, mg, step, mile, km, meter, metre, m, feet, foot,
    degree, f, c, °, lb, pound, kg, time, st, nd, rd, th, bpm, point, reading, window, k, breath, yard
    """,
    "nouns",
)
# Before a number, these say the same.
NUMBERED_THINGS = WordList("""
    call, dial, ring, phone, text, room, type, page, step, route, extension, ext, unit, ward, floor, nhs, age, aged,
    rule of, pressure, a1c, hba1c, ketones, ketone, $, #, libre, omnipod, dexcom g, day, week, version, tip, option,
    minimed
""")
